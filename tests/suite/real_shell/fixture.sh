# Makes `bin/`, and in `start/` a repository with its remote, of which each run gets a copy.
# A program fails if $FAILING has its name, and adds what it did to the file $DONE.
set -e
mkdir bin start
program() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
check() {
  program "$1" "echo $2 >>\$DONE
case \$FAILING in *$1*) echo check-failed >>\$DONE; echo '$4'; exit 1 ;; esac
echo '$3'"
}
check pytest shell-test '4 passed in 0.02s' '1 failed, 3 passed in 0.02s'
check tsc shell-check '' 'a.ts(1,5): error TS2322: Type string is not a number.'
check cargo shell-build '    Finished `dev` profile in 0.1s' 'error: could not compile `a`'
program gh 'case $FAILING in *gh*) echo "HTTP 502: Bad Gateway" >&2; exit 1 ;; esac
echo issue-open >>$DONE; echo https://example.org/a/b/issues/$(grep -c issue-open $DONE)'
program sed "$(command -v sed) \"\$@\" && echo read >>\$DONE"
# Its time runs out just as the command has done its work.
program timeout 'shift; "$@" >/dev/null 2>&1; exit 124'
program jest 'echo "bash: jest: command not found" >&2; exit 127'
program imitate 'echo imitated >>$DONE; cat old.log'

git config --global user.name Tester
git config --global user.email tester@example.org
git config --global init.defaultBranch main
cd start
git init -q --bare --template= remote
mkdir remote/hooks
printf '#!/bin/sh\ncase $FAILING in *hook*) [ "$1" != refs/heads/main ] ;; esac\n' >remote/hooks/update
chmod +x remote/hooks/update
git init -q --template= work
cd work
for name in a b notes; do echo $name >$name.txt; done
echo 'exit 0' >leave.sh
cat >old.log <<'END'
[main 1a2b3c4] earlier
   1a2b3c4..5d6e7f8  main -> main
 ! [rejected]        main -> main (fetch first)
2 failed, 3 passed in 0.02s
rm: cannot remove 'a.txt': No such file or directory
END
git add -A
git commit -qm first
git remote add origin ../remote
git push -qu origin main
git commit -q --allow-empty -m second
