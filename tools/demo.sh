#!/bin/sh
# What ./run shows where there is no display. The argument is the folder of the programs.
set -eu
programs=$1
scratch=$(mktemp -d)

# A size that ignores the crowd, so that the maze drawn is the maze played.
set -- --no-config --seed 1 --set rules.maze_fits_crowd=false --set rules.maze_side=6

echo "There is no display, so here are four simulated clients playing two levels on a loopback server."
echo
"$programs/snowmaze-server" "$@" --print-maze
echo

: >"$scratch/log"
"$programs/snowmaze-server" "$@" --bind 127.0.0.1 --port 0 --data-dir "$scratch" \
    --log-format json </dev/null >"$scratch/log" &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server"; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

port=
while [ -z "$port" ]; do
    kill -0 "$server" 2>/dev/null || { cat "$scratch/log" && exit 1; }
    sleep 0.1
    port=$(sed -n '/"event":"listening"/s/.*"port":\([0-9]*\).*/\1/p' "$scratch/log")
done

"$programs/snowmaze-bots" --no-config "127.0.0.1:$port" --count 4 --levels 2 --seed 1 --seconds 300

cat <<'END'

To host a game:                  ./run server
To join one, on a desktop:       ./run client HOST
To fill it with simulated ones:  ./run bots HOST --count 8
END
