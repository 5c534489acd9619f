// An agent can read its own environment and repeat it, so it gets only the variables that it needs.

const SYSTEM = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'TERM', 'TMPDIR', 'TZ', 'LANG', 'LANGUAGE', 'LC_*', 'CI', 'NO_COLOR'],
  ...['XDG_*', 'DBUS_SESSION_BUS_ADDRESS', 'LD_LIBRARY_PATH', 'DO_NOT_TRACK'],
  // Version managers find Node through these.
  ...['ASDF_DIR', 'ASDF_DATA_DIR', 'MISE_DATA_DIR', 'NVM_DIR', 'VOLTA_HOME'],
]
const WINDOWS = [
  ...['SystemRoot', 'SystemDrive', 'windir', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'USERNAME', 'USERPROFILE'],
  ...['HOMEDRIVE', 'HOMEPATH', 'APPDATA', 'LOCALAPPDATA', 'ProgramData', 'ProgramFiles*', 'PROCESSOR_ARCHITECTURE'],
]
const NETWORK = [
  ...['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY', 'NODE_USE_ENV_PROXY'],
  ...['SSL_CERT_FILE', 'SSL_CERT_DIR', 'NODE_EXTRA_CA_CERTS', 'NODE_USE_SYSTEM_CA', '*_CA_BUNDLE'],
]

export const GOOGLE_CLOUD = ['GOOGLE_*', 'GCLOUD_*', 'CLOUDSDK_*']

/** The system's basics, and the variables named. A `*` stands for any letters. */
export function onlyVariables(env: NodeJS.ProcessEnv, names: readonly string[]): NodeJS.ProcessEnv {
  const patterns = [...SYSTEM, ...WINDOWS, ...NETWORK, ...names].map((name) => name.replaceAll('*', '.*'))
  const wanted = new RegExp(`^(?:${patterns.join('|')})$`, 'i')
  return Object.fromEntries(Object.entries(env).filter(([name]) => wanted.test(name)))
}
