#!/usr/bin/env bash
# Checks that a package's folder of licences has a text for each library, and the full licences that those refer to.
# usage: check_licenses.sh FOLDER LIBRARY...
set -euo pipefail

folder=$1
status=0

require() {
    if [[ -L $folder/$1 || ! -s $folder/$1 ]]; then
        echo "$folder lacks $1" >&2
        status=1
    fi
}

for library in "${@:2}"; do require "$library.txt"; done
while read -r common; do
    require "$common"
done < <(grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/*.txt | sort -u)
exit "$status"
