# shellcheck shell=dash disable=SC2154
# Fails if objects in Karmada hold a value that the new release removes. The script changes nothing in Karmada.
# Each line of PLANE_PLACES is RELEASE RESOURCE FIELD OLD=NEW,OLD=NEW...
export HOME="$PLANE_WORK"
cd "$PLANE_WORK" || exit
# The plane should be running already, so wait only as long as a restart of its API server takes.
[ "$PLANE_TIMEOUT" -le 60 ] || PLANE_TIMEOUT=60

karmada() {
    kubectl --server "https://$PLANE_HOST:$PLANE_PORT" --request-timeout 15s --certificate-authority "$PLANE_PKI/ca.crt" \
        --client-certificate "$PLANE_PKI/client.crt" --client-key "$PLANE_PKI/client.key" "$@" </dev/null
}

# read_field PLURAL.VERSION.GROUP FIELD
# Writes a line for each object to the file "objects": its namespace/name, then its values.
read_field() {
    # A new plane's data may be empty, and then has no CRD yet.
    karmada get customresourcedefinition "${1%%.*}.${1#*.*.}" --ignore-not-found --output name >objects || return
    [ ! -s objects ] || karmada get "$1" --all-namespaces \
        --output "jsonpath={range .items[*]}{.metadata.namespace}/{.metadata.name} {.$2}{\"\n\"}{end}" >objects
}

# describe_uses RESOURCE FIELD REPLACEMENTS
describe_uses() {
    awk -v kind="${1%%.*}" -v field="$2" -v replacements="$3" '
        BEGIN { for (n = split(replacements, words, /[=,]/); n > 0; n -= 2) instead[words[n - 1]] = words[n] }
        { sub(/^\//, "", $1) }
        { for (i = 2; i <= NF; i++) if ($i in instead) print "  " kind " " $1 ": " field " is " $i "; use " instead[$i] }
    ' objects | uniq
}

# Pulumi prints the termination message, which Kubernetes cuts at 4096 bytes.
stop() {
    echo "$*" >/dev/termination-log
    fail "$*"
}

: >found
while read -r release resource field replacements; do
    [ ! -e "$PLANE_PASSED/$release" ] || continue
    (retry "the Karmada API" read_field "$resource" "$field") 2>error ||
        stop "The upgrade to Karmada $PLANE_VERSION has not begun, because the plane's $resource could not be checked. If the plane is down or its certificates have expired, set version back and run \`pulumi up\` to repair it first. The last error was: $(tail -n 1 error | cut -c -1500)"
    describe_uses "$resource" "$field" "$replacements" >>found
done <<PLACES
$PLANE_PLACES
PLACES

if [ -s found ]; then
    cat found
    stop "The upgrade to Karmada $PLANE_VERSION has not begun, because stored objects use values that it no longer accepts:
$(awk '{ size += length + 1 } size <= 2500 { print; shown++ } END { if (NR > shown) print "  and " NR - shown " more, which the log of this pod lists" }' found)
Change the policies, also where you declare them. Karmada then updates their bindings, and drops an eviction task once the eviction ends. Then run \`pulumi up\` again, or else set version back. If this is a new plane on earlier data, first run \`pulumi up\` with the version that wrote the data."
fi
echo "Nothing stands in the way of Karmada $PLANE_VERSION."
