# shellcheck shell=sh disable=SC2154
# Installs and builds the workspace again only after a change. The marker files are in node_modules, so deleting it resets them.

install_marker=$root/node_modules/.saga-installed
build_marker=$root/node_modules/.saga-built

ensure_pnpm() {
  required_version=$(sed -n 's/.*"packageManager": "pnpm@\([0-9.]*\).*/\1/p' "$root/package.json")
  PATH=$tools/pnpm/node_modules/.bin:$PATH
  [ "$(cd / && COREPACK_ENABLE_NETWORK=0 pnpm --version 2>/dev/null </dev/null)" = "$required_version" ] && return
  PATH=$PATH:$(resolve_directory "$tools/bin/node")
  is_on_path npm || exit_with_error "pnpm $required_version is missing: install it, or install npm so that $SAGA_COMMAND can fetch it."
  run_quietly "Fetching pnpm $required_version" npm install --prefix "$tools/pnpm" --no-audit --no-fund "pnpm@$required_version"
  hash -r
}

compute_manifest_checksum() { cat "$root/pnpm-lock.yaml" "$root/pnpm-workspace.yaml" | cksum; }

has_packages() { [ "$(cat "$install_marker" 2>/dev/null)" = "$(compute_manifest_checksum)" ]; }

install_packages() {
  cd "$root" || exit
  ensure_pnpm
  # CI=true disables interactive prompts.
  run_quietly 'Installing packages' env CI=true pnpm install --frozen-lockfile
  rm -f "$build_marker"
  compute_manifest_checksum >"$install_marker"
}

# The console's bundle imports from packages/ and tooling/. No build imports from tooling/bench.
has_build() {
  [ -f "$build_marker" ] && [ -z "$(
    find "$root/packages" "$root/services" "$root/tooling" "$root/turbo.json" \
      \( -name node_modules -o -name generated -o -name dist -o -name .turbo -o -path "$root/tooling/bench" \) -prune \
      -o -type f -newer "$build_marker" -print
  )" ]
}

install_build() {
  cd "$root" || exit
  ensure_pnpm
  # The marker gets the build's start time, so that a file saved during the build counts as changed.
  touch "$build_marker.next"
  run_quietly Building pnpm build
  mv "$build_marker.next" "$build_marker"
}
