"""The settings inside compose.yaml are valid, and agree with the services around them."""

import re
from pathlib import Path

import yaml

from puntobanco.settings import parse_settings

VALUES = {"ROOM_HOST": "club.example", "DATABASE_PASSWORD": "one", "VIDEO_PASSWORD": "two"}


def test_the_room_trusts_the_proxy_and_signs_in_to_the_media_server():
    text = (Path(__file__).parents[1] / "compose.yaml").read_text("utf-8")
    compose = yaml.safe_load(re.sub(r"\$\{(\w+).*?\}", lambda name: VALUES[name[1]], text))
    settings = parse_settings(compose["configs"]["room"]["content"])
    (user,) = yaml.safe_load(compose["configs"]["video"]["content"])["authInternalUsers"]
    proxy = compose["services"]["proxy"]
    assert settings.room.trusted_proxies == [proxy["networks"]["default"]["ipv4_address"]]
    assert settings.room.public_url.removeprefix("https://") in proxy["command"]
    assert settings.video.url == f"http://{user['user']}:{user['pass']}@video:8889"
