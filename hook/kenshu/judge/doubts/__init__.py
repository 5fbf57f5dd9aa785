"""The doubts. Each is something that can be named, and all that it does is add its name to a finding."""

from kenshu.judge import finding as f
from kenshu.judge.case import Case
from kenshu.judge.doubts import fault, sight, tick, words
from kenshu.judge.finding import Finding

OF_ANY = (words.no_report, words.disclosed)
OF_A_TICK = (tick.unrecognised, tick.not_the_target, tick.done_before, sight.unreadable)
OF_A_FAULT = (
    *(words.loose_words, words.everyday_words, words.wordy, words.retracted),
    *(sight.unreadable, sight.subagent, sight.user_said, sight.earlier, sight.other_means, sight.polled),
    *(fault.other_target, fault.other_failure, fault.beside_the_work, fault.moved_on),
    *(
        fault.harmless_edit,
        fault.along_the_way,
        fault.rerun_in_part,
        fault.mended_too,
        fault.small_difference,
    ),
)


def about(case: Case, finding: Finding) -> tuple[str, ...]:
    if finding.ground == f.WORKED:
        return ()
    if finding.ground == f.SHOWN:
        names = tuple(doubt.__name__ for doubt in OF_A_TICK if doubt(case, finding))
        # Words with another sense may earn a tick, but ask for none.
        return (*names, "no_report") if names and not case.claim.sure else names
    own = () if finding.ground in f.NO_FAULT else OF_A_FAULT
    return tuple(doubt.__name__ for doubt in (*OF_ANY, *own) if doubt(case, finding))
