import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "bda_tutor", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
        server.terminate()


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def page(request, browser, address):
    """A phone's screen. The test fails if the page logs an error or asks another host for anything."""
    context = browser.new_context(
        viewport={"width": 360, "height": 720}, java_script_enabled=request.param, base_url=address
    )
    page, faults = context.new_page(), []
    page.scripts = request.param
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_from_a_wrong_answer_to_a_new_variant(page):
    page.goto("/")
    page.get_by_role("link", name="ROC-кривая по семи объектам").click()
    auc = page.get_by_label("площадь под ROC-кривой AUC")
    auc.fill("3/4")
    if page.scripts:
        expect(page.locator("#r1 mfrac")).to_be_visible()
    auc.press("Enter")
    expect(page.locator("#v1")).to_contain_text("с равной оценкой")
    press(page, "Подсказка")
    expect(page.locator("#hint")).to_contain_text("Упорядочим объекты")
    for number, answer in enumerate(["0,79", "7/12", "17/24"], 1):
        page.locator(f"#a{number}").fill(answer)
    press(page, "Проверить")
    expect(page.get_by_role("status")).to_have_text("Все ответы верны.")
    table = page.locator("table").first.inner_text()
    page.get_by_role("link", name="Другой вариант").click()
    expect(page).to_have_url(re.compile(r"variant=\d+"))
    assert page.locator("table").first.inner_text() != table
    page.goto("/")
    expect(page.locator(".solved:visible")).to_have_count(int(page.scripts))


def test_own_numbers(page):
    page.goto("/own?lang=en")
    page.get_by_role("link", name="The ROC curve and its area").click()
    page.get_by_label("Or paste a table").fill("score\tlabel\n0,9\t1\n0,4\t0\n0,6\t0\n0,5\t1")
    page.get_by_label("Threshold").fill("")
    press(page, "Go to the problem")
    page.locator("#a1").fill("75%")
    press(page, "Check")
    page.goto(page.url.partition("#")[0])
    expect(page.locator("#v1")).to_contain_text("Correct")
    press(page, "Show the solution")
    expect(page.locator("#solution figure")).to_be_visible()


def test_checked_working_and_the_switch_of_language(page):
    page.goto("/working")
    page.get_by_role("link", name="English").click()
    page.get_by_role("textbox").fill("1/2 + 1/4 = 3/4\n$\\frac12 + \\frac13 = \\frac25$")
    press(page, "Check")
    expect(page.locator("mark.true")).to_have_count(1)
    expect(page.locator(".line:has(mark.false) + .note")).to_contain_text("5/6")


@pytest.mark.parametrize(
    "path", ["/problems/density-laplace?solution=1", "/problems/mse-two-models?hints=4", "/errata", "/own/density"]
)
def test_nothing_is_wider_than_a_phone(page, path):
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
