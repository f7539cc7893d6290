# shellcheck shell=bash
# try_demo.sh TITLE COMMAND... serves from an empty folder, and fails unless the drill of that title runs, its page is
# served, and it is recorded in the user's data folder. It needs nothing but bash.
set -euo pipefail

cd "$(mktemp -d)"
export MUSTER_TOKEN=$RANDOM$RANDOM XDG_DATA_HOME=$PWD/data
"${@:2}" >links &
server=$!
trap 'kill "$server" 2>/dev/null || true' EXIT
until grep -qs Trainees links; do
  kill -0 "$server"
  sleep 0.2
done
port=$(sed -En 's|^Instructor: .*:([0-9]+)/.*|\1|p' links)

call() {
  local body=${2:-}
  exec 3<>"/dev/tcp/127.0.0.1/$port"
  printf '%s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\nConnection: close\r\nContent-Length: %s\r\n\r\n%s' \
    "$1" "$MUSTER_TOKEN" "${#body}" "$body" >&3
  cat <&3
}

[[ $(call "GET /main.js") == "HTTP/1.1 200"* ]]
[[ $(call "POST /api/commands" '{"do": "start"}') == *'"running"'*"$1"* ]]
sleep 2
kill "$server"
wait "$server"
ls data/muster/drill-*.muster
echo "$1: it runs from ${*:2}"
