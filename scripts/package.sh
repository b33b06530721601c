# npm runs this before it packs Commissure, and when it installs it from a git URL. pnpm runs it on every
# install too, where there is nothing to pack.
case "$npm_config_user_agent" in pnpm/*) exit 0 ;; esac

. "$(dirname "$0")/install.sh"
node "$root/scripts/build.ts"
node "$root/scripts/bundle.ts"
