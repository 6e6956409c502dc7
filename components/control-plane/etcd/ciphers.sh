# shellcheck shell=dash
# This file is prepended to each script that inspects stored values. CLIENT is a function that calls etcdctl.

# each_page CLIENT PREFIX; prints the keys under a prefix with their values, as fields. Paging limits etcd's memory.
each_page() {
    local end
    "$1" get "$2" --prefix --keys-only >keys || return
    end="$(grep . keys | tail -n 1)!"
    grep . keys | awk 'NR % 500 == 1' | while IFS= read -r first; do
        "$1" get --limit 500 --write-out fields -- "$first" "$end" || exit
    done
}

# refuse_other_keys CLIENT PREFIX; fails if a value under PREFIX is encrypted with a key that the plane lacks.
# Such a value starts with k8s:enc:PROVIDER:VERSION:NAME. Search has no key at all.
refuse_other_keys() {
    local unreadable
    rm -f complete
    { each_page "$1" "$2" && touch complete; } | awk -F : '
        /^"Key" : / { note = /\/search\.karmada\.io\/resourceregistries\// ? " in a ResourceRegistry" : "" }
        /^"Value" : "k8s:enc:/ { print $4 ":" $5 ":" $6 note }' >ciphers
    [ -e complete ] || fail "Could not read all of the data."
    unreadable=$(sort -u ciphers | grep -vxF "$PLANE_READABLE_KEY" | head -n 5 | cut -c -100 | paste -s -d ,)
    [ -z "$unreadable" ] ||
        fail "The data holds objects that were encrypted with another key ($unreadable). Add each of the old plane's keys to encryption.readKeys. For a key of another installer, also give its name and provider. ResourceRegistries must first be stored unencrypted."
}
