# shellcheck shell=sh disable=SC2154
# A setup step NAME consists of two functions: has_NAME, which runs at every start and must be fast, and install_NAME.

print_message() { printf '%s\n' "$*" >&2; }

exit_with_error() {
  print_message "$*"
  exit 1
}

is_on_path() { command -v "$1" >/dev/null 2>&1; }

# ensure NAME...: installs each step that is missing.
ensure() {
  for step; do
    "has_$step" && continue
    (
      acquire_setup_lock
      "has_$step" || "install_$step"
    )
  done
}

# Locks .tools until the subshell exits. Stacks that start concurrently share .tools and node_modules.
acquire_setup_lock() {
  mkdir -p "$tools/bin"
  until ln -s "$$" "$tools/lock" 2>/dev/null; do
    [ -w "$tools" ] || exit_with_error "$tools is not writable: run $SAGA_COMMAND as the user who owns it."
    if kill -0 "$(readlink "$tools/lock")" 2>/dev/null; then
      [ -n "${waiting-}" ] || print_message "Waiting for another $SAGA_COMMAND to finish setting up (it holds $tools/lock)"
      waiting=yes
      sleep 1
    else
      rm -f "$tools/lock"
    fi
  done
  trap 'rm -f "$tools/lock"' EXIT
  trap 'exit 130' INT TERM HUP
}

# run_quietly ACTIVITY COMMAND...: prints ACTIVITY, and prints the output of COMMAND only if it fails.
run_quietly() {
  activity=$1
  shift
  print_message "$activity..."
  "$@" >"$tools/setup.log" 2>&1 </dev/null && return
  tail -n 30 "$tools/setup.log" >&2
  exit_with_error "$activity failed: fix the error above (the full output is in $tools/setup.log), then try again."
}
