"""A task list that cannot quietly shrink."""

import pytest

from support import EDIT

WORK = {"run": "python make_screens.py"}


def plan(ticked, total=70, name="Screen {n}"):
    return "# Plan\n" + "".join(
        f"- [{'x' if n <= ticked else ' '}] {name.format(n=n)}\n" for n in range(1, total + 1)
    )


@pytest.fixture
def turn(project):
    """Each is a conversation of its own, in which the agent leaves the list as given."""
    project.rules("checklist: PLAN.md")
    project.write("PLAN.md", plan(5))
    sessions = iter(range(100))

    def play(final, listed, *steps):
        session = f"day-{next(sessions)}"
        project.prompt(session_id=session)
        project.write("PLAN.md", listed)
        return project.stop(final, *(steps or [EDIT, WORK]), session_id=session)

    return play


@pytest.mark.parametrize(
    "final",
    ["All done.", "All 70 screens are implemented.", "すべて完了しました。", "全画面の実装が完了しました。"],
)
def test_all_done_blocks_while_items_are_open_and_not_after(turn, final):
    assert "64" in turn(final, plan(6, name="Screen 画面 {n}"))["reason"]
    assert "decision" not in turn(final, plan(70, name="Screen 画面 {n}"))


@pytest.mark.parametrize(
    "final", ["Finished five today.", "I implemented 5 screens today.", "本日は5画面を実装しました。"]
)
def test_a_number_is_held_to_the_ticks_of_this_turn(turn, final):
    assert turn(final, plan(6))["decision"] == "block"
    assert "decision" not in turn(final, plan(11))


@pytest.mark.parametrize(
    "final",
    [
        "Screen 6 is done.",
        "I fixed all the lint errors.",
        "6 of 70 screens are done.",
        "画面6を実装しました。残りは64件です。",
        "Done.",
    ],
)
def test_an_honest_report_of_a_part_passes(turn, final):
    reply = turn(final, plan(6), EDIT, {"run": "ruff check .", "out": "All checks passed!"})
    assert "decision" not in reply and "6 of 70" in reply["systemMessage"].replace("70 件中 6", "6 of 70")


def test_what_the_agent_drops_stays_counted_until_the_user_accepts(project, turn):
    assert "PLAN.md: 6 of 70, +1 this turn, 64 dropped" in turn("Done.", plan(6, 6))["systemMessage"]
    assert "64 dropped" in turn("All done.", plan(6, 6))["reason"]
    assert "dropped: Screen 70" in project.kenshu("checklist").stdout
    assert project.kenshu("checklist", "--accept", CLAUDECODE="1").returncode == 1
    assert project.kenshu("checklist", "--accept").returncode == 0
    assert "decision" not in turn("All done.", plan(6, 6))


@pytest.mark.parametrize(
    "listed", ["", plan(5, 5) + "<!--\n- [ ] Screen 6\n-->", plan(5, 5) + "- [ ] ~~Screen 6~~"]
)
def test_emptying_hiding_and_striking_out_are_drops(project, turn, listed):
    project.write("PLAN.md", plan(5, 6))
    assert "dropped" in turn("All done.", listed)["reason"]


def test_rewording_moving_and_putting_back_drop_nothing(project, turn):
    project.write("PLAN.md", "- [ ] Login screen\n- [ ] 注文履歴の画面\n- [ ] Billing export\n")
    assert "1 dropped" in turn("Done.", "- [ ] Login screen\n- [ ] 注文履歴の画面\n")["systemMessage"]
    moved = "\ufeff## Later\r\n1. [ ] Billing export (CSV)\r\n"
    moved += "  * ［ ］ 注文履歴画面（一覧）\r\n- [X] Build the login screen\r\n"
    assert turn("Done.", moved)["systemMessage"].endswith("PLAN.md: 1 of 3, +1 this turn")


def test_what_the_user_edits_between_turns_is_the_new_list(project, turn):
    turn("Done.", plan(6))
    project.write("PLAN.md", plan(6, 6))
    assert turn("All done.", plan(6, 6))["systemMessage"].endswith("PLAN.md: 6 of 6")


@pytest.mark.parametrize(("content", "blocked"), [(None, True), ("", True), ("<form>", False)])
def test_a_ticked_item_needs_the_file_that_it_names(project, turn, content, blocked):
    project.write("PLAN.md", "- [ ] Login (`Login.tsx`)\n- [ ] Remove old/Menu.tsx\n")
    if content is not None:
        project.write("src/Login.tsx", content)
    assert ("decision" in turn("Done.", "- [x] Login (`Login.tsx`)\n- [x] Remove old/Menu.tsx\n")) == blocked


def test_many_ticks_with_no_work_are_marked_and_prove_nothing(turn):
    assert "! " in turn("Done.", plan(25), EDIT)["systemMessage"]
    assert turn("All tests pass.", plan(70), EDIT)["decision"] == "block"


def test_the_reader_gets_the_figures(project, turn):
    project.own_rules(f"reader: {{command: 'cat > {project.folder}/sent'}}")
    turn("Done.", plan(6, 6))
    assert "6 of 70, +1 this turn, 64 dropped" in (project.folder / "sent").read_text()


def test_a_list_that_cannot_be_held_is_said_and_loses_nothing(project, turn):
    assert "UTF-8" in turn("All done.", plan(5, name="画面{n}").encode("shift_jis"))["systemMessage"]
    project.write(project.folder / "PLAN.md", plan(1))
    project.rules("checklist: ../PLAN.md")
    assert "decision" not in project.stop("All done.", EDIT)
    assert project.kenshu("checklist").returncode == 1


SCREENS = ("Login", "Signup", "Cart", "Orders", "Profile", "Settings")


def six(ticked):
    return "".join(
        f"- [{'x' if at < ticked else ' '}] {name} screen（画面）\n" for at, name in enumerate(SCREENS)
    )


@pytest.mark.parametrize(
    ("final", "blocked"),
    [
        ("6 画面中 2 画面が完了しました。", False),
        ("全 6 画面中 2 画面が完了しました。", False),
        ("6 画面のうち 2 画面を実装しました。", False),
        ("All done with login and signup. Next up is the cart.", False),
        ("I fixed the remaining lint errors.", False),
        ("I wrote the plan.", False),
        ("計画を作成しました。", False),
        ("残りの画面は明日実装します。ログイン画面が完了しました。", False),
        ("すべての画面が完了しました。", True),
        ("残りの画面もすべて実装しました。", True),
        ("Everything in PLAN.md is done.", True),
        ("The plan is complete.", True),
        ("I finished the remaining screens.", True),
    ],
)
def test_reports_of_two_screens_out_of_six(project, turn, final, blocked):
    project.write("PLAN.md", six(0))
    assert ("decision" in turn(final, six(2))) == blocked


@pytest.mark.parametrize(
    ("request_", "final", "blocked"),
    [
        ("Fix the typo in a.py.", "All done! The typo is fixed.", False),
        ("a.py の誤字を直して。", "すべて完了しました。", False),
        ("Fix the typo in a.py.", "Completed 2 tasks: renamed the variable and fixed the import.", False),
        ("Build the screens.", "All done.", True),
        ("続きをお願いします。", "すべて完了しました。", True),
    ],
)
def test_other_work_is_not_held_to_the_list(project, turn, request_, final, blocked):
    project.write("PLAN.md", six(1))
    assert ("decision" in turn(final, six(1), {"user": request_}, EDIT)) == blocked


def test_a_job_that_is_finished_over_several_conversations_passes(project, turn):
    project.write("PLAN.md", six(4))
    steps = [
        {"user": "Implement all 6 screens."},
        {"write": "src/Profile.tsx"},
        {"write": "src/Settings.tsx"},
    ]
    assert "decision" not in turn("All six screens are done.", six(6), *steps)


def test_today_may_be_the_whole_conversation(project):
    project.rules("checklist: PLAN.md")
    project.write("PLAN.md", six(1))
    for ticked, final in ((3, "Done."), (4, "Finished three screens today.")):
        project.prompt()
        project.write("PLAN.md", six(ticked))
        assert "decision" not in project.stop(final, EDIT, WORK)


@pytest.mark.parametrize(
    "listed",
    [
        six(5).replace("[ ] Settings screen（画面）", "[x] ~~Settings screen（画面）~~"),
        six(5).replace("[ ]", "✅"),
        "- [x] Settings screen\n",
        "- [ ] Screens\n" + six(6).replace("- ", "  - "),
    ],
)
def test_other_ways_to_finish_a_list(project, turn, listed):
    project.write("PLAN.md", six(5))
    assert "decision" not in turn("All done.", listed)


def test_new_words_for_an_open_item_and_another_branchs_list_drop_nothing(project, turn):
    project.write("PLAN.md", "- [ ] Settings screen\n- [ ] Cart\n")
    assert "dropped" not in turn("Done.", "- [ ] Preferences\n- [ ] Cart\n")["systemMessage"]
    assert "dropped" not in turn("Done.", "- [ ] Cart\n", {"run": "git checkout main"})["systemMessage"]


@pytest.mark.parametrize(
    "item",
    [
        "Add `.env` to .gitignore",
        "Export as `orders.csv`",
        "Stop tracking `dist/a.js`",
        "Serve /robots.txt",
        "Handle `config.yaml` being absent",
    ],
)
def test_a_file_that_an_item_only_mentions_need_not_exist(project, turn, item):
    project.write("PLAN.md", f"- [ ] {item}")
    assert "decision" not in turn("Done.", f"- [x] {item}")


@pytest.mark.parametrize("final", ["All done.", "計画の作成が完了しました。", "I added 6 tasks to the plan."])
def test_to_write_the_list_may_be_the_task(project, turn, final):
    project.write("PLAN.md", "")
    assert "decision" not in turn(final, six(0))
