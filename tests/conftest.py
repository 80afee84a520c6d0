import os

import pytest
from hypothesis import HealthCheck, settings
from support import interpreted

# Seeded, so that a failure is the same on every machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=5000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_addoption(parser):
    parser.addoption("--build", choices=["compiled", "interpreted"], help="fail unless this build is under test")
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_configure(config):
    if config.option.build == "interpreted":
        interpreted.prefer_source()
    import ragparse

    if config.option.build and (config.option.build == "compiled") != ragparse.COMPILED:
        raise pytest.UsageError(f"the build under test, {ragparse.__file__}, is not {config.option.build}")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter.stats.get("skipped") and session.config.option.no_skips:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def site():
    from support.site import Site

    with Site() as server:
        yield server
