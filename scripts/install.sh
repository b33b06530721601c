# Sourced by start.sh and test.sh, on any Node from 20. Afterwards `node` is the version that we pin.
set -e
root=$(cd "$(dirname "$0")/.." && pwd)

if ! cmp -s "$root/pnpm-lock.yaml" "$root/node_modules/.installed-lock.yaml"; then
  (cd "$root" && npx --yes pnpm@10.34.11 install --frozen-lockfile --config.confirmModulesPurge=false >&2)
  cp "$root/pnpm-lock.yaml" "$root/node_modules/.installed-lock.yaml"
fi

# The binary itself comes first: pnpm's shim for it swallows signals.
PATH="$root/node_modules/node/bin:$root/node_modules/.bin:$PATH"
export PATH
