# shellcheck shell=dash
# Saves a snapshot, and proves it by restoring it: only that checks the sum at its end.
retry "etcd to give a snapshot" cluster snapshot save "$PLANE_FILE"
etcdutl snapshot status "$PLANE_FILE"
etcdutl snapshot restore "$PLANE_FILE" --data-dir "$PLANE_FILE.trial"
rm -r "$PLANE_FILE.trial"
