import os
from importlib.util import find_spec

import pytest
import pytest_asyncio

from tests.browser.phone import CHROMIUM, Phone, chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not (CHROMIUM and find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("the phone page's tests need Playwright, and Chromium on the PATH")
    async with chromium() as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def open_phone(browser):
    """Opens a table's address on a new device. No page may have a fault by the test's end."""
    phones = []

    async def open_at(table, name=None, **options):
        phones.append(phone := await Phone.open(browser, table.address.url, **options))
        if name:
            await phone.join(name)
        return phone

    yield open_at
    for phone in phones:
        await phone.close()
    assert [fault for phone in phones for fault in phone.faults] == []
