"""The releases whose behaviour this runner follows."""

PYTEST = "9.1.1"
PLUGGY = "1.7.0"
PYTEST_ASYNCIO = "1.4.0"
