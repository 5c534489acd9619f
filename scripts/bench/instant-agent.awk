# Answers an audit prompt about the guides of `instructedMonorepo` at once, so that nearly all the time is statefresh's.
BEGIN { printf "{\"answers\":[" }
/^FILE / { path = $2; split(path, parts, "/"); package = substr(parts[2], 2) }
/^[0-9]+>/ {
  line = $0 + 0
  module = package * 30 + line - 1
  # Every tenth module has been removed.
  probe = sprintf("{\"in\":\"packages/p%d/lib/m%d.ts\",\"find\":\"class Handler%dBase\",\"expect\":\"some\"}", package, module, module)
  if (module % 10 == 0) probe = sprintf("{\"in\":\"packages/p%d/lib/**\",\"find\":\"Handler%dBase\",\"expect\":\"none\"}", package, module)
  printf "%s{\"path\":\"%s\",\"line\":%d,\"verdict\":\"true\",\"probes\":[%s]}", comma, path, line, probe
  comma = ","
}
END { print "]}" }
