# shellcheck shell=dash
# This file is prepended to each script that frees space in etcd's database files.

# status URL FIELD
status() { etcdctl --endpoints "$1" endpoint status --write-out fields | sed -n "s/^\"$2\" : //p"; }

# compact URL REVISION
# With --physical, a member replies only once its own file is compacted, even if the reply is "has been compacted".
compact() {
    local reply
    reply=$(etcdctl --endpoints "$1" --command-timeout "${PLANE_TIMEOUT}s" compaction --physical "$2" 2>&1) ||
        echo "$reply" | grep -q "has been compacted" || fail "$1 could not be compacted. $(echo "$reply" | tail -n 1)"
}

# defragment URL
defragment() { etcdctl --endpoints "$1" --command-timeout "${PLANE_TIMEOUT}s" defrag; }
