# Run launch.py with the first Python that is new enough: an older one fails before it reads the event.
#
# hooks.json calls this in a line that PowerShell can read too, as hosts/hook_lines.py explains. That line
# ends with `exit 0`, because Codex takes the status of a missing file as a block without end.

step=$1
try() { "$1" -I -S "${0%/*}/launch.py" "$step" 2>/dev/null && exit 0; }

try python3
IFS=:
for folder in $PATH; do
  for python in "$folder"/python3.[1-9][0-9]; do try "$python"; done
done
try python

[ "$step" = prompt ] || echo '{"systemMessage": "The Kenshu plugin checks nothing, because it finds no Python 3.10 or newer on the PATH / PATH に Python 3.10 以上が見つからないため、Kenshu プラグインは何も検査していません"}'
