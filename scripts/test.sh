. "$(dirname "$0")/install.sh"
node "$root/scripts/build.ts"
exec node "$root/scripts/test.ts" "$@"
