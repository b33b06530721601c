# Not yet built with a Docker engine; docs/server.md says what has been checked.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
COPY --from=build /tmp/commissure-*.tgz /tmp/
RUN npm install --prefix /opt/commissure /tmp/commissure-*.tgz \
  && rm /tmp/commissure-*.tgz \
  && install -d -o node -g node -m 700 /data
# The image holds no Java, so NEO4J_URI must name a server.
ENV PATH=/opt/commissure/node_modules/.bin:$PATH COMMISSURE_HOME=/data
USER node
VOLUME /data
EXPOSE 4747
ENTRYPOINT ["commissure"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4747", "--quiet"]
