import "reflect-metadata";
import { type GraphQLField, type GraphQLSchema, lexicographicSortSchema, printSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { RESOLVERS } from "./resolvers.ts";

function rootFields(schema: GraphQLSchema): GraphQLField<unknown, unknown>[] {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  return roots.flatMap((type) => Object.values(type?.getFields() ?? {}));
}

export function createSchema(): GraphQLSchema {
  // type-graphql insists on a PubSub, but our subscription brings its own stream and never uses it.
  const schema = buildSchemaSync({ resolvers: RESOLVERS, pubSub: {} as PubSub, skipCheck: true });
  const unguarded = rootFields(schema).find((field) => !field.extensions.role);
  if (unguarded) throw new Error(`The root field ${unguarded.name} needs @Requires.`);
  return schema;
}

export function schemaText(): string {
  return `${printSchema(lexicographicSortSchema(createSchema()))}\n`;
}
