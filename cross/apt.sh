# shellcheck shell=bash
# Fetches from the system's apt archive with package lists of our own, so that the system's configuration stays as it is.

# Where sources, libraries and system roots for other platforms are kept. All checkouts share it.
# shellcheck disable=SC2034  # The scripts that source this file read it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sprite3d

# Runs apt-get with the lists and the downloads in a folder, as if no package were installed.
private_apt_get() {
    local folder=$1
    apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State="$folder" \
        -o Dir::State::status="$folder/status" -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)" \
        -o Debug::NoLocking=true "${@:2}" >/dev/null
}

# Fills a folder with the lists of the system's release. The kind is deb or deb-src, and apt's options may follow.
list_release() {
    local folder=$1 kind=$2 release
    if ! has_apt; then
        echo "Cross-building takes its libraries from apt, so it needs Debian 12." >&2
        exit 1
    fi
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$folder"/{lists,archives}/partial
    touch "$folder/status"
    # apt knows its archives only from lists that it has fetched, and a container image comes with none.
    if [[ -z $(apt-get indextargets "Release: $release") ]]; then as_root apt-get update -qq; fi
    apt-get indextargets --format "$kind \$(REPO_URI) \$(RELEASE) main" "Release: $release" "Origin: Debian" |
        sort -u >"$folder/sources.list"
    if [[ ! -s $folder/sources.list ]]; then
        echo "Cross-building needs Debian's archive of $release among apt's sources." >&2
        exit 1
    fi
    private_apt_get "$folder" "${@:3}" update
}

# Debian's copyright files only refer to the commonest licences. Adds the texts that those in a folder refer to.
copy_common_licences() {
    local folder=$1 name
    { grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/*.txt || true; } | while read -r name; do
        if [[ -f /usr/share/$name ]]; then install -D --mode=644 "/usr/share/$name" "$folder/$name"; fi
    done
}
