"""Plays the table's sounds with Web Audio. It is imported only once sound is turned on."""

from functools import cache
from math import sin

from pyscript import document, window

from game.browser.dom import Js, plain
from game.rules import Rules
from game.ui.events import Event
from game.ui.table.sounds import PLACE, Sound, Voice, sound_of

NOISE_SAMPLES = 4096
ATTACK_SECONDS = 0.004
SILENT = 0.0001
"""A volume can fade towards nothing, but not to it."""


def sound_events(events: list[Event], rules: Rules) -> None:
    # A board in a tab that is not in use also changes, as it follows the game in another.
    if document.hasFocus() and (sound := sound_of(events, rules)):
        play(sound)


def play(sound: Sound = PLACE) -> None:
    navigator = window.navigator
    # Before the first tap or key, a browser would refuse, and complain in its console.
    if hasattr(navigator, "userActivation") and not navigator.userActivation.hasBeenActive:
        return
    if sound.vibration and hasattr(navigator, "vibrate") and not _prefers_stillness():
        navigator.vibrate(plain(sound.vibration))
    if hasattr(window, "AudioContext"):
        if _audio().state != "running":
            _audio().resume()
        for voice in sound.voices:
            _start(voice)


def _prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def _start(voice: Voice) -> None:
    audio = _audio()
    begin = audio.currentTime + voice.delay
    volume = audio.createGain()
    volume.gain.setValueAtTime(SILENT, begin)
    volume.gain.exponentialRampToValueAtTime(voice.volume, begin + ATTACK_SECONDS)
    volume.gain.exponentialRampToValueAtTime(SILENT, begin + 2 * voice.seconds)
    volume.connect(audio.destination)
    if voice.kind == "note":
        source = tuned = audio.createOscillator()
        tuned.type = "triangle"
    else:
        source, tuned = audio.createBufferSource(), audio.createBiquadFilter()
        source.buffer, source.loop, tuned.type = _noise(), True, "bandpass"
        source.connect(tuned)
    tuned.frequency.value = voice.hertz
    tuned.connect(volume)
    source.start(begin)
    source.stop(begin + 2 * voice.seconds)


@cache
def _audio() -> Js:
    """All the boards of a page share one."""
    return window.AudioContext.new()


@cache
def _noise() -> Js:
    buffer = _audio().createBuffer(1, NOISE_SAMPLES, _audio().sampleRate)
    # A sine that is sampled this wildly is as good as random, and needs no import.
    buffer.getChannelData(0).set(plain([round(sin(n**3), 2) for n in range(NOISE_SAMPLES)]))
    return buffer
