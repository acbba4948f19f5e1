"""The controlnet family, on a small configuration of the same diffusers and transformers classes."""

import asyncio
import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from dataclasses import fields, replace
from functools import cache
from itertools import islice

import cv2
import httpx
import numpy as np
import pytest
import torch
from diffusers import DDPMScheduler, StableDiffusionControlNetInpaintPipeline
from huggingface_hub import constants as hub
from PIL import Image
from safetensors.torch import load_file, save_file

from roomlight.bench.diffusion import measure
from roomlight.bench.server import launched
from roomlight.client import Client, Tap
from roomlight.deployments.gateway import Resources, create_app
from roomlight.deployments.scenes import Scenes
from roomlight.deployments.store.places import Store
from roomlight.services.config import EvidenceConfig
from roomlight.services.controlnet import conditions, finish, loading, painter, untrained
from roomlight.services.controlnet.conditions import Painting
from roomlight.services.controlnet.networks import generator
from roomlight.services.controlnet.options import CONTROLS, ControlNetOptions
from roomlight.services.controlnet.service import load_painter
from roomlight.services.controlnet.sources import WEIGHTS, Source, trained_folder
from roomlight.services.files.hdr_files import encode_hdr
from roomlight.services.lighting.evidence import Evidence
from roomlight.services.local import Estimator
from roomlight.services.maps import panorama
from roomlight.services.models import Models
from roomlight.services.scene.stitched import Stitched
from roomlight.shared.capture.ade20k import UNLABELLED, Label
from roomlight.shared.capture.sensors import Ambient, Reading
from roomlight.shared.errors import InputError
from roomlight.shared.maths import sh, sphere
from roomlight.shared.maths.colour import black_body, to_bytes
from roomlight.shared.request import Request
from roomlight.training import loop
from roomlight.training.controlnet import examples, task
from roomlight.training.controlnet.labels import label_panorama
from roomlight.training.data import corpus
from roomlight.training.rooms.store import Room, room_path, save_room
from scenes import frame, saved, shot, true_map
from serving import hosted

HEIGHT = 16
CLASSES = np.array([Label.WALL, Label.FLOOR, Label.SOFA, Label.LAMP], np.uint8)
COLOURS = np.array([[0.5, 0.45, 0.3], [0.03, 0.03, 0.1], [0.4, 0.03, 0.03], [9, 9, 9]], np.float32)


def save_base(base, folder):
    for name in "unet", "vae", "text_encoder", "tokenizer":
        getattr(base, name).save_pretrained(folder / name)
    base.scheduler().save_pretrained(folder / "scheduler")


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    """Three random ControlNets, and a base whose latents are local, sharp and of unit variance, like real ones."""
    folder, base = tmp_path_factory.mktemp("weights"), untrained.random_base(full_size=False)
    base.vae.quant_conv.bias[4:] = -8
    base.vae.encoder.mid_block.attentions[0].to_out[0].weight.zero_()
    for layer in base.vae.encoder.modules():
        if isinstance(layer, torch.nn.Conv2d):
            layer.weight *= 3 * (torch.arange(9).view(3, 3) == (4 if layer.stride == (1, 1) else 0))
    images = np.random.default_rng(0).integers(256, size=(4, HEIGHT, 2 * HEIGHT, 3), dtype=np.uint8)
    base.vae.register_to_config(scaling_factor=1 / float(base.posterior(images).mean.std()))
    save_base(base, folder / "base")
    for seed, control in enumerate(CONTROLS):
        untrained.random_controlnet(base, seed).save_pretrained(trained_folder(folder, control))
    return folder


@pytest.fixture(scope="module")
def options(weights):
    return ControlNetOptions(base=str(weights / "base"), steps=3, half=False)


@pytest.fixture(scope="module")
def models(weights, options):
    return Models(weights, family="controlnet", controlnet=options)


@pytest.fixture(scope="module")
def diffusion(models):
    return Estimator(models)


@pytest.fixture
def copied(weights, options, tmp_path):
    """Models from a copy of the files, which a test may first damage."""
    folder = shutil.copytree(weights, tmp_path / "copy")
    return folder, lambda: Models(folder, family="controlnet", controlnet=replace(options, base=str(folder / "base")))


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    """Rooms that are random patchworks of four classes, each with its own colour."""
    folder, rng = tmp_path_factory.mktemp("rooms"), np.random.default_rng(0)
    blank = {field.name: np.zeros(1) for field in fields(Room)}
    for number in range(100):
        kinds = rng.choice(4, (4, 8)).repeat(HEIGHT // 4, 0).repeat(HEIGHT // 4, 1)
        room = Room(**blank | {"panorama": COLOURS[kinds], "panorama_labels": CLASSES[kinds]})
        save_room(room, room_path(folder, number))
    return [corpus.Source(folder)]


@cache
def make_painter(weights, options, tuned=True):
    return load_painter(options, {name: Source.controlnet(options, weights, name) for name in CONTROLS}, tuned=tuned)


def changed(painter, **change):
    return type(painter)(painter.base, painter.controlnets, replace(painter.options, **change))


def painting(*controls, candidates=2, seed=1):
    rng = np.random.default_rng(0)
    if controls == ("intensity",):
        return conditions.intensity_painting(rng.integers(256, size=(candidates, HEIGHT, 32, 3), dtype=np.uint8), seed)
    seen = np.zeros((HEIGHT, 32), bool)
    seen[3:12, 9:22] = True
    images = {name: rng.integers(256, size=(1, HEIGHT, 32, 3), dtype=np.uint8) * seen[..., None] for name in controls}
    return Painting(conditions.ambient_prompt(0.1, 3000), images, seen, seed, candidates)


def gap(a, b):
    return abs(a.astype(int) - b)


def stitched(colour=(0.1, 0.1, 0.1), labels=None):
    seen = np.zeros((256, 512), bool)
    seen[80:170, 200:310] = True
    return Stitched(seen[..., None] * np.float32(colour), seen, np.zeros(seen.shape, np.float32), labels)


# Conditions


@pytest.mark.parametrize(
    ("colour", "reading", "labels"),
    [
        (0.03 * black_body(2700), None, "dark light, warm"),
        (0.08 * black_body(4500), None, "neutral light, neutral"),
        ((1, 1, 1), None, "bright light, cool"),
        ((1, 1, 1), Reading(0.01, None, True), "dark light, cool"),
        ((1, 1, 1), Reading(None, black_body(2700), True), "bright light, warm"),
    ],
)
def test_the_prompt_has_the_papers_labels_and_a_reading_replaces_the_pixels(colour, reading, labels):
    assert labels in conditions.completion_painting(stitched(colour), reading, 0, 1).prompt


def test_conditions_are_black_where_unknown_and_every_class_has_its_own_colour():
    assert list(conditions.completion_painting(stitched(), None, 0, 1).conditions) == ["rgb"]
    labels = np.full((256, 512), UNLABELLED, np.uint8)
    labels[0, :150] = range(150)
    request = conditions.completion_painting(stitched(labels=labels), None, 0, 1)
    assert (request.conditions["rgb"][0].any(-1) == request.seen).all()
    semantic = request.conditions["semantic"][0]
    assert len(np.unique(semantic[0, :151], axis=0)) == 151 and not semantic[1:].any()
    assert len(pickle.dumps(request)) < 1e6


def test_the_tanh_encoding_returns_radiance_up_to_its_ceiling():
    radiance = np.float32([0.2, 1, 1.5, 3, 5, 100, 0, 0]).reshape(2, 4, 1).repeat(3, -1)
    ldr = radiance.clip(max=1)
    decoded = ldr + conditions.decode_intensity(conditions.encode_intensity(radiance), ldr)
    np.testing.assert_allclose(decoded, radiance.clip(max=7.23), rtol=0.02)
    orange = np.full((2, 4, 3), [1, 0.5, 0], np.float32)
    excess = conditions.decode_intensity(conditions.encode_intensity(3 * orange), orange)
    np.testing.assert_allclose(excess, 2 * orange, rtol=0.02)


def test_candidates_are_adapted_ranked_by_palette_and_bright_only_where_white():
    partial = stitched((0.2, 0.1, 0.05))
    linear = np.full((3, 256, 512, 3), [0.1, 0.05, 0.025], np.float32)
    linear[0, ~partial.seen] = 0.02, 0.1, 0.3
    linear[:2, 120:140, 50:90] = linear[2, 120:140, 400:440] = 1
    bright = np.full(linear.shape, 200, np.uint8)
    results = finish.candidates(partial, to_bytes(linear), bright, Evidence(EvidenceConfig(), np.ones(3)))
    np.testing.assert_allclose(results[0].environment[250, 0], [0.2, 0.1, 0.05], rtol=0.05)
    np.testing.assert_allclose(results[2].environment[250, 0], [0.04, 0.2, 0.6], rtol=0.05)
    np.testing.assert_allclose(results[2].environment[130, 70], 2 * (1 + 2 * np.arctanh(200 / 255)), rtol=0.05)
    alone, shared = sorted(each.lights[0].confidence for each in results[:2])
    assert alone < 0.1 and shared > 0.25


# Sampling


@pytest.mark.parametrize("controls", [("rgb",), ("rgb", "semantic"), ("intensity",)])
def test_the_tuned_path_equals_the_plain_one(weights, options, controls):
    tuned, plain = (make_painter(weights, options, tuned)(painting(*controls)) for tuned in (True, False))
    assert tuned.shape == (2, HEIGHT, 32, 3) and tuned.std() > 20
    assert gap(tuned, plain).max() <= 1


def test_the_tuned_path_equals_diffusers_own_pipeline_at_twenty_steps(weights, options):
    ours, request = changed(make_painter(weights, options), steps=20), painting("rgb", "semantic", candidates=1)
    stock = StableDiffusionControlNetInpaintPipeline(
        **{name: getattr(ours.base, name) for name in ("vae", "text_encoder", "tokenizer", "unet")},
        controlnet=[ours.controlnets[name] for name in request.conditions],
        scheduler=ours.base.scheduler(),
        safety_checker=None,
        feature_extractor=None,
    )
    rgb, semantic = (Image.fromarray(images[0]) for images in request.conditions.values())
    (image,) = stock(
        request.prompt,
        rgb,
        Image.fromarray(~request.seen),
        [rgb, semantic],
        num_inference_steps=20,
        controlnet_conditioning_scale=1.0,
        latents=ours.base.noise(1, 1),
        generator=generator(1, 0),
    ).images
    assert gap(ours(request)[0], np.asarray(image)).max() <= 1


@pytest.mark.parametrize("change", [{"guided_share": 0.34}, {"guidance": 1}])
def test_less_guidance_changes_both_paths_alike(weights, options, change):
    tuned, plain = (changed(make_painter(weights, options, t), **change)(painting("rgb")) for t in (True, False))
    assert gap(tuned, plain).max() <= 1 < gap(tuned, make_painter(weights, options)(painting("rgb"))).mean()


def test_half_precision_stays_close(weights, options):
    half, full = (make_painter(weights, replace(options, half=half))(painting("rgb")) for half in (True, False))
    assert gap(half, full).mean() < 0.02 * 255


def test_a_candidate_depends_on_its_seed_and_conditions_but_not_its_batch_or_thread(weights, options):
    paint = make_painter(weights, options)
    requests = [painting("rgb", candidates=3), painting("rgb", candidates=1), painting("rgb", seed=2)]
    requests += [painting("rgb", "semantic"), replace(painting("rgb"), prompt="other"), requests[0]]
    with ThreadPoolExecutor(2) as threads:
        three, one, *others, again = threads.map(paint, requests)
    assert (three == again).all() and gap(three[:1], one).max() <= 1
    assert all(gap(three[0], other).mean() > 1 for other in [three[1], *(each[0] for each in others)])


@pytest.mark.slow
def test_compiled_blocks_give_the_same_images_and_serve_every_batch_size(options):
    base = untrained.random_base(full_size=False)  # Compiling changes the networks, so these are not the shared ones.
    paint = painter.Painter(base, {"rgb": untrained.random_controlnet(base, 0)}, options)
    eager = {count: paint(painting("rgb", candidates=count)) for count in (5, 1, 3)}
    paint.tune(compiled=True)
    for count, images in eager.items():
        with torch.compiler.set_stance("fail_on_recompile" if count == 3 else "default"):
            assert gap(paint(painting("rgb", candidates=count)), images).max() <= 1


@pytest.mark.slow
def test_both_timings_run():
    (seconds, paper), (_, family) = (measure(tuned=tuned, full_size=False) for tuned in (False, True))
    assert seconds > 0 and "Stock diffusers" in paper and "tuned" in family and "32×16" in family


# Estimates


def test_an_estimate_is_a_normal_one_with_the_seen_pixels_intact(diffusion, estimator):
    photo = frame(yaw=20)
    result, compact = diffusion.estimate(photo, candidates=2), estimator.estimate(photo, candidates=1)
    assert len(result.candidates) == 2 and (result.seen == compact.seen).all()
    plain = result.seen & (compact.environment.max(-1) < 0.5)
    plain &= cv2.blur(compact.environment.max(-1), (5, 5)) < 0.3  # The window's edge is partly clipped.
    for candidate in result.candidates:
        assert candidate.environment.shape == (256, 512, 3) and candidate.environment.min() >= 0
        np.testing.assert_allclose(candidate.environment[plain], compact.environment[plain], atol=0.01)
        np.testing.assert_allclose(candidate.sh, sh.project(candidate.environment), atol=0.02)
    assert result.environment[result.seen].max() > 1.2 and result.lights


def test_labels_readings_and_probes_change_the_light(diffusion):
    def light(photo=None, **request):
        return diffusion.estimate(photo or frame(depth=True), candidates=1, **request)

    plain, probed = light(), light(probe=Tap(128, 150))
    assert probed.positional and abs(probed.sh - plain.sh).max() > 0.01
    assert abs(light(semantic_map=np.zeros((8, 16), np.uint8)).environment - plain.environment).mean() > 1e-3
    read = light(frame(depth=True, fields={"ambient": Ambient("radiance", 3 * plain.ambient_intensity)}))
    assert read.ambient_intensity > 1.8 * plain.ambient_intensity


def test_sh_only_requests_are_the_compact_familys_and_never_wait_for_a_painting(diffusion, estimator):
    pipeline, messages = diffusion.pipeline, []

    def spied(service):
        return lambda message: messages.append(message) or service(message)

    spy = replace(pipeline, complete=spied(pipeline.complete), expand=spied(pipeline.expand))
    with painter._one_at_a_time:
        (result,) = asyncio.run(spy.estimate([frame().view()], Request(candidates=0)))
    assert [message.candidates for message in messages] == [0, 0, 0]
    np.testing.assert_allclose(result.sh, estimator.estimate(frame(), candidates=0).sh, atol=1e-5)


def test_the_gateway_serves_it(diffusion, models, redis_url):
    store = Store(redis_url, 600, models.version())
    app = create_app(Resources(Scenes(diffusion.pipeline, store, 32), store, lambda: asyncio.sleep(0)))
    with hosted(app) as url, Client(url) as client:
        served, local = (each.estimate(frame(), candidates=2) for each in (client.session(), diffusion))
        np.testing.assert_allclose(served.sh, local.sh, atol=0.02)
        assert len(served.candidates) == 2
        assert len(httpx.post(f"{url}/v1/estimate", files={"photo": saved(shot()[0])}, timeout=60).json()["sh"]) == 9


@pytest.mark.slow
def test_ray_serves_it(diffusion, weights, options):
    settings = {"FAMILY": "controlnet", "CONTROLNET__BASE": options.base, "CONTROLNET__STEPS": 3, "CONTROLNET__HALF": 0}
    env = os.environ | {f"ROOMLIGHT_{name}": str(value) for name, value in settings.items()}
    with launched("serve", "--weights", weights, env=env) as server, Client(server.url) as client:
        for candidates in 2, 0:
            served, local = (each.estimate(frame(), candidates=candidates) for each in (client.session(), diffusion))
            np.testing.assert_allclose(served.sh, local.sh, atol=0.02)


def test_the_gateways_side_needs_no_torch(models):
    script = "import pickle, sys; m = pickle.load(sys.stdin.buffer); m.pipeline(*[None] * 4); print(m.version())"
    script += "; assert 'torch' not in sys.modules"
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(models), capture_output=True, check=True)
    assert run.stdout.decode().strip() == models.version()


# Loading


def test_one_base_model_serves_a_process(models):
    painters = (
        each.__self__.paint
        for each in (models.completion().models[finish.Inpainting], models.intensity().models[finish.Finishing])
    )
    assert next(painters).base is next(painters).base


def test_the_version_follows_content_and_options_but_not_location(models, options, copied):
    folder, reopened = copied
    assert reopened().version() == models.version()
    changes = (
        {"steps": 4},
        {"guidance": 2},
        {"guided_share": 0.5},
        {"half": True},
        {"rgb": folder / "controlnet-semantic"},
    )
    variants = [models, Models(), replace(models, tuned=False)]
    versions = [
        each.version() for each in variants + [replace(models, controlnet=replace(options, **c)) for c in changes]
    ]
    for path in folder / "controlnet-intensity" / WEIGHTS, folder / "base/text_encoder/model.safetensors":
        save_file({name: tensor + 1 for name, tensor in load_file(path).items()}, path)
        versions.append(reopened().version())
    assert len(set(versions)) == len(versions)


def test_hub_names_and_fp16_variants_load(weights, options, tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))
    for name, source in ("base", weights / "base"), ("rgb", weights / "controlnet-rgb"):
        repository, commit = tmp_path / f"models--someone--{name}", "a" * 40
        for path in list(shutil.copytree(source, repository / "snapshots" / commit).rglob("*.safetensors")):
            path.rename(path.with_suffix(".fp16.safetensors"))
        (repository / "refs").mkdir()
        (repository / "refs/main").write_text(commit)
    named = replace(options, base="someone/base", rgb=f"someone/rgb@{commit}")
    assert (make_painter(weights, named)(painting("rgb")) == make_painter(weights, options)(painting("rgb"))).all()
    assert Source.base(named).identity() == commit
    with pytest.raises(InputError, match=r"base model stable-diffusion-v1-5.*not a folder.*hf download"):
        Models(weights, family="controlnet")


def test_missing_weights_fail_at_once_and_say_how_to_get_them(copied, options):
    folder, reopened = copied
    with pytest.raises(InputError, match=r"rgb ControlNet.*roomlight train.*ROOMLIGHT_CONTROLNET__RGB"):
        Models(family="controlnet", controlnet=options)
    with pytest.raises(InputError, match="only ControlNets; use them with --family controlnet"):
        Models(folder)
    (folder / "base/unet" / WEIGHTS).rename(folder / "base/unet/diffusion_pytorch_model.bin")
    with pytest.raises(InputError, match="only safetensors"):
        reopened()
    shutil.rmtree(folder / "controlnet-intensity")
    with pytest.raises(InputError, match=r"intensity ControlNet.*holds none"):
        reopened()


def test_damaged_and_unsuitable_weights_are_refused(copied):
    folder, reopened = copied
    path, config = folder / "controlnet-intensity" / WEIGHTS, folder / "controlnet-rgb/config.json"
    save_file(dict(list(load_file(path).items())[1:]), path)
    with pytest.raises(InputError, match="lacks"):
        reopened().intensity()
    path.write_bytes(b"not weights")
    with pytest.raises(InputError, match="cannot load the intensity ControlNet"):
        reopened().intensity()
    config.write_text(json.dumps(json.loads(config.read_text()) | {"global_pool_conditions": True}))
    with pytest.raises(InputError, match="its global_pool_conditions is True"):
        reopened().completion()


def test_bad_options_are_named(models, options, monkeypatch):
    for name, value in ("steps", 0), ("steps", 2.5), ("guidance", float("nan")), ("attention", "x"), ("base", ""):
        with pytest.raises(InputError, match=f"controlnet.{name}"):
            ControlNetOptions(**{name: value})
    monkeypatch.setitem(sys.modules, "xformers", None)
    with pytest.raises(InputError, match=r"\[xformers\] extra"):
        replace(models, controlnet=replace(options, attention="xformers"))


# Training


def test_masks_and_gains_are_the_papers():
    rng = np.random.default_rng(0)
    masks = [examples.random_mask(32, rng) for _ in range(60)]
    shares = [float(panorama.mean(mask[..., None].astype(np.float32))[0]) for mask in masks]
    assert 0.05 < min(shares) < 0.15 and 0.55 < max(shares) < 1
    red, green, blue = np.transpose([examples.random_gain(rng) for _ in range(200)])
    assert 0.25 <= red.min() < 0.3 and 3.3 < red.max() <= 4
    level, tint = (red == green) & (red == blue), (green == 1) & np.isclose(red * blue, 1)
    assert (level | tint).all() and (level & ~tint).any() and (tint & ~level).any()


def test_labels_land_where_the_segmenter_saw_them():
    red = sphere.directions(32) @ np.float32([0.6, 0.6, 0.5]) > 0.3
    radiance = np.where(red[..., None], np.float32([1, 0, 0]), np.float32(0.1))
    labels = label_panorama(radiance, lambda images: [(image[..., 0] > 190).astype(np.uint8) for image in images])
    assert (labels == red).mean() > 0.98


def trained(control, rooms, options, out, steps, rate):
    (job,) = task.tasks({control: trained_folder(out, control)}, rooms, options, Models().segmenter).values()
    return loop.train(replace(job, steps=steps, rate=rate), trained_folder(out, control) / WEIGHTS)


def pretrained(weights, rooms, folder, steps):
    """A base model that can denoise such rooms, as a real one can, but is blind to what was seen and to its prompt."""
    base, rng = loading.load_base(Source(str(weights / "base"), "base"), torch.float32), np.random.default_rng(0)
    lessons = [examples.Lessons(control, rooms, Models().segmenter) for control in ("rgb", "intensity")]
    targets = np.stack([lessons[n % 2].draw(HEIGHT, rng).target for n in range(256)])
    clean = base.latents(base.posterior(targets), generator(0, 0))
    torch.manual_seed(0)
    unet, schedule = type(base.unet).from_config(base.unet.config), DDPMScheduler.from_config(base.schedule)
    unet.conv_in.weight.data[:, 4:] = 0
    prompts = base.embed(
        ["", conditions.INTENSITY_PROMPT, *(conditions.ambient_prompt(x, 1e4 * x) for x in (0.1, 0.6))]
    )
    optimiser = torch.optim.Adam(unet.parameters(), fused=True)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = 8e-3 * (1 - step / steps)
        batch, times = clean[torch.randint(256, (16,))], torch.randint(1000, (16,))
        noisy = schedule.add_noise(batch, noise := torch.randn_like(batch), times)
        predicted = unet(torch.nn.functional.pad(noisy, (0, 0, 0, 0, 0, 5)), times, prompts.repeat(4, 1, 1)).sample
        optimiser.zero_grad()
        (predicted - noise).square().mean().backward()
        optimiser.step()
    save_base(replace(base, unet=unet), folder)
    return ControlNetOptions(base=str(folder), half=False)


def learned(control, rooms, options, out, steps):
    """The ControlNet as it loads for serving, and 64 held-out examples with their own conditions and with others'."""
    list(trained(control, rooms, options, out, steps, 1e-2))
    paint = load_painter(options, {control: Source.controlnet(options, out, control)}, tuned=True)
    rng, lessons = np.random.default_rng(0), examples.Lessons(control, rooms, Models().segmenter, "validation")
    right = [lessons.draw(HEIGHT, rng) for _ in range(64)]
    return paint, right, [replace(each, condition=right[index - 1].condition) for index, each in enumerate(right)]


@torch.no_grad()
def losses(base, network, *batches):
    """All with the same noise."""
    return [float(task.denoising_loss(base, network.eval(), each, np.random.default_rng(1))) for each in batches]


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(task, "BATCH", 8)
    monkeypatch.setattr(task, "mixed_precision", nullcontext)  # At this size it only costs time.


def test_a_controlnet_learns_its_condition(weights, rooms, tmp_path, brisk):
    paint, *batches = learned("rgb", rooms, pretrained(weights, rooms, tmp_path / "base", 60), tmp_path, 30)
    (before,) = losses(paint.base, task.new_controlnet(paint.base), batches[0])
    right, shuffled = losses(paint.base, paint.controlnets["rgb"], *batches)
    assert right < 0.99 * min(before, shuffled)


@pytest.mark.slow
def test_samples_follow_the_condition_after_longer_training(weights, rooms, tmp_path, brisk):
    options = replace(pretrained(weights, rooms, tmp_path / "base", 200), guidance=1)
    for control in CONTROLS:
        paint, *batches = learned(control, rooms, options, tmp_path, 300)
        base, right = paint.base, batches[0]
        before, after = (losses(base, n, *batches) for n in (task.new_controlnet(base), paint.controlnets[control]))
        truth = base.latents(base.posterior(np.stack([each.target for each in right])), generator(0, 0))
        samples = paint.denoise(Painting("", {control: np.stack([each.condition for each in right])}, None, 0, 64))
        samples, truth = ((x - x.mean((2, 3), keepdim=True)).flatten(1) for x in (samples, truth))
        correlations = torch.cosine_similarity(samples[:, None], truth, -1)
        own, other = float(correlations.diag().mean()), float(correlations[~torch.eye(64, dtype=bool)].mean())
        print(control, "losses before and after, and correlations:", np.round([*before, *after, own, other], 3))
        assert before[0] == before[1] and after[0] < 0.95 * min(before[0], after[1]) and own > other + 0.04


def test_a_resumed_run_equals_an_unbroken_one(rooms, options, tmp_path):
    list(trained("rgb", rooms, options, tmp_path / "whole", 3, 1e-3))
    with closing(trained("rgb", rooms, options, tmp_path / "broken", 3, 1e-3)) as run:
        list(islice(run, 2))
    assert len(list(trained("rgb", rooms, options, tmp_path / "broken", 3, 1e-3))) == 1
    whole, broken = (load_file(tmp_path / name / "controlnet-rgb" / WEIGHTS) for name in ("whole", "broken"))
    assert all(torch.equal(whole[name], broken[name]) for name in whole)


def test_the_commands_train_all_three_and_estimate_with_them(cli, options, tmp_path, monkeypatch):
    data, out, photo = tmp_path / "data", tmp_path / "weights", tmp_path / "photo.png"
    data.mkdir()
    photo.write_bytes(saved(shot()[0]))
    (data / "room.png").write_bytes(saved(to_bytes(true_map(height=32))))
    monkeypatch.setenv("ROOMLIGHT_CONTROLNET__BASE", options.base)
    monkeypatch.setenv("ROOMLIGHT_CONTROLNET__STEPS", "2")
    train = "train", data, "--family", "controlnet", "--out", out, "--steps", 1
    status, printed = cli(*train)
    assert status == 1 and "no panoramas (.exr, .hdr)" in printed and not out.exists()
    (data / "room.hdr").write_bytes(encode_hdr(true_map(height=32)))
    monkeypatch.setattr(Models, "segmenter", lambda _: lambda images: [image[..., 0] // 2 for image in images])
    assert cli(*train)[0] == 0
    assert "only ControlNets" in cli("estimate", photo, "--out", tmp_path, "--weights", out)[1]
    monkeypatch.setenv("ROOMLIGHT_FAMILY", "controlnet")
    assert cli("estimate", photo, "--out", tmp_path, "--weights", out, "--plain")[0] == 0
    assert len(json.loads((tmp_path / "photo/lighting.json").read_text())["candidates"]) == 5
    monkeypatch.setenv("ROOMLIGHT_CONTROLNET__STEPS", "0")
    assert "controlnet.steps must be from 1" in cli("estimate", photo, "--out", tmp_path, "--weights", out)[1]
