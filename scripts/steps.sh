# shellcheck shell=bash
# Runs the steps of .ci/run and of ./run test-all: each of them even after one has failed, and then a summary.

results=()
status=0
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# step NAME [VARIABLE=VALUE...] COMMAND...
step() {
    local name=$1 start=$SECONDS result=passed
    shift
    printf '\n==== %s\n' "$name"
    env "$@" 2>&1 | tee "$log" || { result=FAILED && status=1; }
    results+=("$result  $name ($((SECONDS - start)) s)")
    mapfile -t -O ${#results[@]} results < <(grep -E '^FAIL!|^XPASS|^FAILED:|\*\*\*[A-Z]|^Failed:' "$log" | head -n 4 | cut -c-200)
}

summarize() {
    echo
    printf '%s\n' "${results[@]}"
    exit $status
}
