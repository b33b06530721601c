. "$(dirname "$0")/install.sh"
node "$root/scripts/build.ts"
exec "$root/bin/commissure" serve "$@"
