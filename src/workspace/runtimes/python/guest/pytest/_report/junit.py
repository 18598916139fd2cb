"""`--junitxml`."""

from __future__ import annotations

import os
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, tostring

if TYPE_CHECKING:
    from .._run.reports import TestReport
    from .._run.session import Session

NOT_ALLOWED_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def _add_properties(parent: Element, properties: list[tuple[str, object]]) -> None:
    if properties:
        listing = SubElement(parent, "properties")
        for name, value in properties:
            SubElement(listing, "property", name=str(name), value=str(value))


def _add_outcome(case: Element, report: TestReport) -> None:
    message = report.message or report.longreprtext
    if report.failed and report.when == "call":
        SubElement(case, "failure", message=message).text = str(report.longrepr)
    elif report.failed:
        message = (
            "collection failure" if report.when == "collect" else f'failed on {report.when} with "{message}"'
        )
        SubElement(case, "error", message=message).text = str(report.longrepr)
    elif report.category == "xfailed":
        SubElement(case, "skipped", type="pytest.xfail", message=report.reason)
    elif isinstance(report.longrepr, tuple):
        file, line, _ = report.longrepr
        SubElement(
            case, "skipped", type="pytest.skip", message=report.reason
        ).text = f"{file}:{line}: {report.reason}"


def _add_output(case: Element, last: TestReport, wanted: str) -> None:
    streams: dict[str, list[tuple[str, str, tuple[str, ...]]]] = {
        "system-out": [
            ("Log", last.caplog, ("log", "all")),
            ("Out", last.capstdout, ("system-out", "out-err", "all")),
        ],
        "system-err": [("Err", last.capstderr, ("system-err", "out-err", "all"))],
    }
    for tag, parts in streams.items():
        texts = [
            f"{f' Captured {name} ':-^80}\n{text}\n" for name, text, choices in parts if wanted in choices
        ]
        if texts:
            SubElement(case, tag).text = "".join(texts)


def _test_case(session: Session, reports: list[TestReport]) -> Element:
    config = session.config
    path, bracket, parameters = reports[0].nodeid.partition("[")
    file, *inner = path.split("::")
    classes = [file.removesuffix(".py").replace("/", "."), *inner]
    name = classes.pop()
    timed = [each for each in reports if config.text("junit_duration_report") in ("total", each.when)]
    case = Element(
        "testcase",
        classname=".".join(filter(None, [config.option.junitprefix, *classes])),
        name=name + bracket + parameters,
        time=f"{sum(each.duration for each in timed):.3f}",
    )
    _add_properties(case, reports[-1].user_properties)
    for report in reports:
        _add_outcome(case, report)
    if config.getini("junit_log_passing_tests") or not all(each.passed for each in reports):
        _add_output(case, reports[-1], config.text("junit_logging"))
    return case


def write_junit(session: Session) -> str:
    """Gives the path of the file."""
    by_test: dict[object, list[TestReport]] = {}
    for report in session.reports:
        by_test.setdefault(report.node, []).append(report)
    cases = [_test_case(session, reports) for reports in by_test.values()]
    root = Element("testsuites", name="pytest tests")
    suite = SubElement(root, "testsuite", name=session.config.text("junit_suite_name"))
    for attribute, tag in (("errors", "error"), ("failures", "failure"), ("skipped", "skipped")):
        suite.set(attribute, str(sum(child.tag == tag for case in cases for child in case)))
    suite.set("tests", str(len(cases)))
    suite.set("time", f"{session.terminal.elapsed:.3f}")
    suite.set("timestamp", datetime.fromtimestamp(session.terminal.started_at, UTC).astimezone().isoformat())
    suite.set("hostname", os.uname().nodename)
    _add_properties(suite, session.properties)
    suite.extend(cases)
    text = NOT_ALLOWED_IN_XML.sub(lambda found: f"#x{ord(found[0]):02X}", tostring(root, "unicode"))
    path = session.startpath / os.path.expanduser(os.path.expandvars(str(session.config.option.xmlpath)))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>{text}', "utf-8")
    return os.path.normpath(path)
