# shellcheck shell=dash disable=SC2154
# Runs beside rewrite.sh, and removes the values that it has replaced from each member's database file. Compaction
# only marks their pages as free, and a snapshot copies free pages too, so each member is also defragmented.
cd "$PLANE_WORK" || exit

# Until it is compacted, etcd holds each rewritten object twice, which must not take it to its quota.
keep_below_quota() {
    local used quota
    used=$(status "https://$PLANE_ETCD" DBSizeInUse) quota=$(status "https://$PLANE_ETCD" DBSizeQuota)
    [ $((${used:-0} * 4)) -le $((${quota:-0} * 3)) ] || cluster compaction "$(status "https://$PLANE_ETCD" Revision)"
}

until [ -e rewrite-ended ]; do
    [ ! -e patched ] || keep_below_quota || true
    sleep 2
done
# If the rewrite was not needed or has failed, its own container says so.
[ -e rewritten ] || exit 0

clean_members() {
    local list revision url
    list=$(members) && revision=$(status "https://$PLANE_ETCD" Revision) || return
    # A member that is still joining has copied another's file, so wait until it can be defragmented too.
    ! echo "$list" | awk '$3 != "false"' | grep . || return
    for url in $(echo "$list" | awk '{ print $4 }'); do
        compact "$url" "$revision" && defragment "$url" || return
    done
}

retry "every member of etcd to be compacted and defragmented" clean_members
echo "etcd's database files hold no replaced value."
