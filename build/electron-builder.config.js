const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'org.craton.editor',
  directories: { output: 'release', buildResources: 'build' },
  // Every package is bundled, so the archive holds no node_modules.
  files: ['dist/electron', 'dist/preload', 'dist/renderer', 'LICENSE'],
  npmRebuild: false,
  publish: null,
  fileAssociations: [{ ext: 'craton', name: 'Craton project', mimeType: 'application/x-craton', role: 'Editor' }],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Flipping a fuse breaks the signature without which an unsigned app cannot start on Apple silicon.
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis' },
  // A file association needs an installation for all users.
  nsis: { oneClick: false, perMachine: true },
  mac: { target: { target: 'dmg', arch: ['arm64', 'x64'] }, category: 'public.app-category.graphics-design' },
  dmg: { artifactName: '${productName}-${version}-${arch}.${ext}' },
  // The command line is already called `craton`.
  linux: { target: ['deb', 'AppImage'], category: 'Graphics', executableName: 'craton-editor' },
  // Left to itself, electron-builder starts it with --no-sandbox.
  appImage: { executableArgs: [] },
  // A deb must name a maintainer and a home page. It brings the AppArmor profile that Ubuntu asks of a sandbox.
  deb: { maintainer: 'The Craton authors' },
  extraMetadata: {
    homepage: GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'https://craton.invalid',
  },
};
