#!/bin/sh
# ./run fuzz [--short | SECONDS]: runs each fuzzer for that long, 60 seconds unless told. The corpus
# and any finding stay in build-fuzz/. --short is a fixed number of seeded runs from a fresh corpus.
# --build only builds them.
set -eu
build='build-fuzz'

[ -f $build/build.ninja ] || CC=clang meson setup $build -Dfuzz=true -Dclient=disabled -Dtests=enabled \
    -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 \
    -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all' >/dev/null
ninja -C $build tests/fuzz/from_client tests/fuzz/from_server tests/fuzz/maze_file tests/fuzz/settings \
    tests/fuzz/web_port
[ "${1-}" != --build ] || exit 0

corpus=$build/corpus
limit=-max_total_time=${1-60}
if [ "${1-}" = --short ]; then
    corpus=$build/short-corpus
    limit='-seed=1 -runs=10000'
    rm -rf $corpus
fi
mkdir -p $corpus/from_client $corpus/from_server $corpus/maze_file $corpus/settings $corpus/web_port
cp tests/fixtures/*/*.rec tests/fuzz/*.rec $corpus/from_server
cp assets/mazes/* tests/fixtures/mazes/* $corpus/maze_file
cp config/classic.json config/arena.json config/party.json config/server.json $corpus/settings
# A request, and then a packet and a ping.
printf '~GET /play?offer=65537 HTTP/1.1\r\nAccept-Encoding: br, gzip;q=1\r\n%s\r\n\r\n\202\202mask\155b\211\200mask' \
    'X-Forwarded-For: [2001:db8::1]:5, 192.0.2.1, 10.0.0.1:80' >$corpus/web_port/upgrade

for target in from_client from_server maze_file settings web_port; do
    echo "== $target"
    # shellcheck disable=SC2086 # The limit is two words.
    $build/tests/fuzz/$target $limit -max_len=2048 -len_control=0 -timeout=20 -print_final_stats=1 \
        -artifact_prefix=$build/$target- $corpus/$target 2>$build/$target.log ||
        { tail -n 80 $build/$target.log && exit 1; }
    grep DONE $build/$target.log
done
