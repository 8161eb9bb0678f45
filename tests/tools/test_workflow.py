"""Only GitHub can run the workflow, so this holds the lines that keep releases in order."""

import re

from tools.dev import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")


def test_whole_runs_queue_by_branch_and_only_a_pull_requests_are_cut_off():
    queue = re.search(r"^concurrency:\n  group: (.*)\n  cancel-in-progress: (.*)", WORKFLOW, re.M)
    assert "github.ref }}" in queue[1]
    assert queue[2] == "${{ github.event_name == 'pull_request' }}"


def test_only_the_newest_commit_is_published():
    (step,) = [step for step in WORKFLOW.split("\n      - ") if "deploy-pages" in step]
    assert "if: steps.newest.outputs.commit == github.sha" in step
