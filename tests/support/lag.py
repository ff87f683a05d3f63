"""A pytest plugin that makes whatever a page waits for come late, as on a slow device.

`python build.py test -p tests.support.lag tests/playground` then fails each test that looks before
it has waited, which would otherwise fail now and then on a busy machine.
"""

import pytest
from playwright.sync_api import Browser

# Timers, messages, file reads, IndexedDB and writes to a cache. Each keeps its order.
LAG = """if (window === top) {
    const [LAG, TIMER_LAG] = [200, 1000]; // ms
    let later = setTimeout;
    const onTime = setTimeout;
    window.setTimeout = (act, ms = 0, ...values) => onTime(act, ms + TIMER_LAG, ...values);
    // A page that is closing runs no more timers, and still gets messages.
    addEventListener("beforeunload", () => { later = (act, _, value) => act(value); });
    for (const {prototype} of [MessagePort, Worker]) {
        const {set} = Object.getOwnPropertyDescriptor(prototype, "onmessage");
        Object.defineProperty(prototype, "onmessage", {
            set(hear) { set.call(this, hear && ((event) => later(hear, LAG, event))); },
        });
    }
    for (const [owner, name] of [[File, "arrayBuffer"], [File, "text"], [Window, "fetch"]]) {
        const holder = owner === Window ? window : owner.prototype;
        const real = holder[name];
        holder[name] = function (...values) {
            return real.apply(this, values).finally(() => new Promise((go) => later(go, LAG)));
        };
    }
    if (window.Cache) {
        const {put} = Cache.prototype;
        Cache.prototype.put = async function (...values) {
            await new Promise((go) => later(go, LAG));
            return put.apply(this, values);
        };
    }
    const {set} = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
        set(hear) { set.call(this, (event) => later(hear, LAG, event)); },
    });
}"""


@pytest.fixture(scope="session", autouse=True)
def lag():
    real = Browser.new_context

    def new_context(browser, **options):
        context = real(browser, **options)
        context.add_init_script(LAG)
        return context

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Browser, "new_context", new_context)
        yield
