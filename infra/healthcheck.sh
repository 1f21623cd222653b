#!/bin/bash
# Requests /readyz from the container's service. The image has no curl, and starting Node for each check is too slow.
set -eu
exec 3<>"/dev/tcp/127.0.0.1/${PORT:-3000}"
printf 'GET /readyz HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n' "${ADMIN_TOKEN-}" >&3
response=$(cat <&3)
echo "${response##*$'\n'}"
[[ $response == 'HTTP/1.1 200 '* ]]
