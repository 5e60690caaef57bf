#!/bin/sh
# Every static check, given an up-to-date build folder. It goes on after a failure, to report them all.
set -u
build=$(realpath "$1")
cd "$(dirname "$0")/.." || exit
python=/usr/bin/python3
failed=
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1 # clang-tidy is a tenth faster with its heap in huge pages.

check() {
    name=$1
    shift
    echo "== $name"
    "$@" || failed="$failed $name"
}

# on_files PATTERN COMMAND... runs the command on our files of that name.
on_files() {
    pattern=$1
    shift
    find common server client tests tools packaging -name "$pattern" -print0 | xargs -0 -r "$@"
}

# Without carets, clang does not count aloud the warnings that it has hidden in system headers.
tidy_native() {
    find common server client tests -name '*.c' -not -path '*/windows/*' -print0 |
        xargs -0 -n 4 -P "$(nproc)" clang-tidy -p "$build" --quiet \
            --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
}

# The build has no commands for these files. The last folder is searched for the libraries' headers. The check that is
# left out objects to the constants in MinGW's own headers. Without a sysroot, clang looks for those beside the
# cross compiler in PATH, which may be ccache.
tidy_windows() {
    find common tests -path '*/windows/*.c' -print0 | xargs -0 -I FILE -P "$(nproc)" clang-tidy --quiet FILE \
        --checks=-cert-dcl16-c -- --target=x86_64-w64-mingw32 --sysroot=/usr -std=c17 -fno-caret-diagnostics \
        -DWIN32_LEAN_AND_MEAN -I. -include tests/support/windows/environment.h -idirafter /usr/include
}

check clang-format on_files '*.[ch]' clang-format --dry-run --Werror
check layers "$python" tools/check_layers.py
check calls "$python" tools/check_calls.py "$build"
check shaders "$python" tools/check_shaders.py
check shellcheck on_files '*.sh' shellcheck run .ci/run
check flake8 on_files '*.py' "$python" -m flake8
check mypy "$python" -m mypy --cache-dir "$build/mypy" tools
check eslint on_files '*.js' env NODE_PATH=/usr/share/nodejs eslint --format unix
check tsc tsc --project client/web
check generated-files "$python" tools/describe_programs.py "$build" --check
check clang-tidy tidy_native
check clang-tidy-windows tidy_windows

[ -z "$failed" ] || { echo "Lint failed:$failed" && exit 1; }
echo "Lint passed."
