"""Starts the system's Firefox and WebKit, through Selenium. Playwright drives only its own builds
of them."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.support.serve import free_port

PROGRAMS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
# On top of geckodriver's own, which turn off updates and most reports.
FIREFOX_PREFERENCES = {
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}

# Selenium Manager is never run, since each driver's path is given. These are in case it is.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def missing_programs(name):
    return [program for program in PROGRAMS[name] if not shutil.which(program)]


def loopback_only():
    """Whatever else a browser asks for goes to a proxy that is not there."""
    nobody = f"127.0.0.1:{free_port()}"
    return Proxy({"httpProxy": nobody, "sslProxy": nobody, "noProxy": ["127.0.0.1"]})


@contextmanager
def driven(kind, options, service_kind, program, home, **variables):
    options.proxy = loopback_only()
    service = service_kind(
        shutil.which(program),
        port=free_port(),
        log_output=str(home / "driver.log"),
        env={"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)} | variables,
        popen_kw={"start_new_session": True},
    )
    try:
        with kind(options=options, service=service) as driver:
            driver.command_executor.client_config.timeout = 120  # WebKit's would wait for ever
            yield driver
    finally:
        # A browser's helper processes can outlive it.
        if process := getattr(service, "process", None):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return driven(webdriver.Firefox, options, webdriver.FirefoxService, "geckodriver", home)


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    with (
        virtual_screen() as display,
        driven(
            webdriver.WebKitGTK,
            webdriver.WebKitGTKOptions(),
            webdriver.WebKitGTKService,
            "WebKitWebDriver",
            home,
            DISPLAY=display,
            DBUS_SESSION_BUS_ADDRESS="disabled:",  # or GTK starts a bus, which stays
            NO_AT_BRIDGE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",  # emulating a GPU costs more than drawing without
        ) as driver,
    ):
        yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}
