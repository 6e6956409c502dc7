# shellcheck shell=dash
# Saves a snapshot and verifies it with a trial restore, because only a restore checks the snapshot's checksum.
retry "etcd to give a snapshot" cluster snapshot save "$PLANE_FILE"
etcdutl snapshot status "$PLANE_FILE"
etcdutl snapshot restore "$PLANE_FILE" --data-dir "$PLANE_FILE.trial"
rm -r "$PLANE_FILE.trial"
