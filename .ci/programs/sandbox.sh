from_apt bwrap bubblewrap

# The second sandbox. Its tarball is kept, for the tests of the download serve it on loopback.
if [ ! -x .tools/deno/package/deno ]; then
  mkdir -p .tools/deno
  (
    cd .tools/deno
    target=$(node -p "process.platform + '-' + process.arch + (process.platform === 'linux' ? '-glibc' : '')")
    mv "$(npm pack --silent --ignore-scripts "@deno/$target@2.9.6")" deno.tgz
    tar -xzf deno.tgz
  )
fi
