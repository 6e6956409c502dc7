tag: 1.37.0-musl
greeting: hello
password: unset
claim:
  enabled: true
  accessMode: ReadWriteOnce
migrateInHook: false
