"""The tuned path gives the plain path's answers, whatever shares its batch or its process."""

import asyncio
import copy
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files

import numpy as np
import pytest
import torch
from threadpoolctl import threadpool_info, threadpool_limits

from roomlight.client import Frame
from roomlight.services.backends import gpu, tracing
from roomlight.services.backends.plain import Plain, outputs
from roomlight.services.compact import catalogue
from roomlight.services.compact.catalogue import EXAMPLE_SIZES, INPUTS
from roomlight.services.compact.inference.encoder import srgb_batch
from roomlight.services.compact.inference.layout import FEATURES, IMAGENET
from roomlight.services.compact.weight_files import Weights, read_tensors, write_tensors
from roomlight.services.local import Estimator
from roomlight.services.models import Models
from roomlight.services.runtime import blas
from roomlight.services.runtime.batching import Batched
from roomlight.shared import parallel
from roomlight.shared.errors import InputError
from roomlight.shared.request import Request
from scenes import frame, shot


@cache
def shipped(name):
    return catalogue.module(Weights(), name).cpu()


def examples(name):
    return tracing.examples(INPUTS[name], EXAMPLE_SIZES)


def inputs(name):
    return [srgb_batch([shot()[0]], (112, 126))] if name == "encoder" else [each.numpy() for each in examples(name)]


def error(answers, truths):
    return max(np.linalg.norm(a - b) / np.linalg.norm(b) for a, b in zip(answers, truths, strict=True))


@pytest.mark.parametrize("name", [name for name in INPUTS if name != "encoder"])
def test_a_graph_is_its_network_with_anyones_weights(tmp_path, name):
    """After a change to a network, `python -m roomlight.services.export_graphs` mends this."""
    generator, module = torch.Generator().manual_seed(0), copy.deepcopy(shipped(name))
    for parameter in module.parameters():
        parameter *= 1 + 0.1 * torch.randn(parameter.shape, generator=generator)
    write_tensors(tmp_path / f"{name}.safetensors", module.state_dict(), {})
    answers = catalogue.session(Weights(tmp_path), name)(*inputs(name))
    assert error(answers, Plain(module)(*inputs(name))) < 1e-4 < error(answers, Plain(shipped(name))(*inputs(name)))


def test_the_encoder_is_dinov2_and_survives_eight_bits():
    (pixels,) = inputs("encoder")
    mean, deviation = np.array(IMAGENET, np.float32)[..., None, None]
    truth = [shipped("encoder").model(torch.from_numpy((pixels - mean) / deviation)).last_hidden_state.numpy()]
    (plain,), (tuned,) = Plain(shipped("encoder"))(pixels), catalogue.session(Weights(), "encoder")(pixels)
    assert error([plain[..., FEATURES]], truth) < 1e-4 and error([tuned[..., FEATURES]], truth) < 0.15
    assert tuned[..., FEATURES.stop :] == pytest.approx(plain[..., FEATURES.stop :], abs=1e-4)


@pytest.mark.parametrize("fault", ["missing", "extra", "shape"])
def test_weights_that_do_not_fit_are_refused(tmp_path, fault):
    tensors = read_tensors(Weights().path("regression"))[0]
    bias = tensors.pop("head.bias")
    added = {"missing": {}, "extra": {"head.bias": bias, "more": bias.clone()}, "shape": {"head.bias": bias[:1]}}
    write_tensors(tmp_path / "regression.safetensors", tensors | added[fault], {})
    with pytest.raises(InputError, match="does not fit the regression network"):
        catalogue.session(Weights(tmp_path), "regression")


def test_the_tuned_light_is_the_plain_light(estimator):
    photo = Frame.decode((files("roomlight.deployments") / "demo/sample.jpg").read_bytes(), pitch=-8)
    tuned, plain = (each.estimate(photo, candidates=0).sh for each in (estimator, Estimator(Models(tuned=False))))
    assert 0 < error([tuned], [plain]) < 0.05


def test_jobs_share_batches_and_threads_without_changing_their_answers(estimator):
    probes = [(0, 0, -1), (1, 0, -2)]
    jobs = [
        (frame(40), Request(candidates=1)),
        (frame(size=(120, 90)), Request(candidates=0)),
        (frame(depth=True), Request(probes, candidates=0)),
    ]
    together = estimator.run_many(jobs)
    with ThreadPoolExecutor(3) as threads:
        threaded = list(threads.map(lambda job: estimator.run(*job), jobs))
    alone = [estimator.run(*job) for job in jobs]
    for others in together, threaded:
        assert [len(each) for each in others] == [1, 1, 2]
        assert all(error([a.sh for a in x], [b.sh for b in y]) < 1e-5 for x, y in zip(others, alone, strict=True))


@pytest.mark.skipif(torch.cuda.is_available(), reason="a GPU needs torch")
def test_a_cpu_needs_no_torch_and_any_thread_count_agrees(estimator):
    script = """if True:
        import json, os, sys
        from roomlight.services.local import Estimator
        from scenes import frame
        sh = Estimator().estimate(frame(depth=True), probe=(0, 0, -1), candidates=2).sh.tolist()
        heavy = sorted(sys.modules.keys() & {"torch", "diffusers", "transformers"})
        print(json.dumps([sh, heavy, os.environ["ORT_DISABLE_TELEMETRY"]]))"""
    inherited = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    settings = {"OMP_NUM_THREADS": "5", "PYTHONPATH": os.pathsep.join(sys.path), "CUDA_VISIBLE_DEVICES": ""}
    sh, heavy, quiet = json.loads(subprocess.check_output([sys.executable, "-c", script], env=inherited | settings))
    assert not heavy and quiet == "1"
    assert error([sh], [estimator.estimate(frame(depth=True), probe=(0, 0, -1), candidates=2).sh]) < 1e-4


def test_waiting_items_form_one_batch_and_fail_alone():
    batches, release = [], threading.Event()

    def model(items):
        batches.append(list(items))
        release.wait(10)
        return [1 / item for item in items]

    async def ask():
        batched = Batched(lambda: model, 3)
        first = asyncio.ensure_future(batched(1))
        while not batches:
            await asyncio.sleep(0.001)
        rest = [asyncio.ensure_future(batched(item)) for item in (2, 0, 4, 5)]
        await asyncio.sleep(0)
        release.set()
        return await asyncio.gather(first, *rest, return_exceptions=True)

    answers = asyncio.run(ask())
    assert batches[:2] == [[1], [2, 0, 4]] and isinstance(answers.pop(2), ZeroDivisionError)
    assert answers == [1, 0.5, 0.25, 0.2]


def test_parallel_work_keeps_its_order_and_never_waits_for_a_busy_helper(monkeypatch):
    with ThreadPoolExecutor(1) as helper:
        monkeypatch.setattr(parallel, "_helpers", lambda: helper)
        assert parallel.each(lambda n: parallel.each(abs, range(-n, 0)), range(4)) == [[], [1], [2, 1], [3, 2, 1]]
        meeting = threading.Barrier(2, timeout=10)
        assert set(parallel.both(meeting.wait, meeting.wait)) == {0, 1}
        with pytest.raises(ZeroDivisionError):
            parallel.each(lambda n: 1 / n, [1, 2, 0])
        busy = helper.submit(meeting.wait)
        assert parallel.each(abs, [-1, -2, -3]) == [1, 2, 3] and not busy.done()
        meeting.wait()


def test_blas_gets_its_threads_back():
    def counts():
        return {pool["num_threads"] for pool in threadpool_info() if "numpy" in pool["filepath"]}

    with threadpool_limits(2, "blas"):
        with blas.one_thread:
            with blas.one_thread:
                pass
            assert counts() == {1}
        assert counts() == {2}


class Replayed(gpu.Graphed):
    """With a CUDA graph's rules, on any device: fixed shapes, and outputs that the next replay overwrites."""

    def __init__(self, module):
        super().__init__(module)
        self.sizes = []

    def record(self, inputs):
        self.sizes.append(len(inputs[0]))
        results = outputs(self.module, inputs)

        def replay():
            for result, fresh in zip(results, outputs(self.module, inputs), strict=True):
                result.copy_(fresh)

        return gpu.Recording(replay, inputs, results)


def test_gpu_batches_are_padded_and_split_into_a_few_sizes():
    graphed, plain = Replayed(shipped("segmentation")), Plain(shipped("segmentation"))
    rows = np.random.default_rng(0).standard_normal((43, FEATURES.stop, 2, 3), np.float32)
    batches = [rows[:1], rows[:5], rows[5:7], rows, rows[7:13]]
    with ThreadPoolExecutor(2) as threads:
        answers = list(threads.map(graphed, batches))
    assert all(error(answer, plain(batch)) < 1e-4 for answer, batch in zip(answers, batches, strict=True))
    assert sorted(graphed.sizes) == list(gpu.BATCH_SIZES)


@pytest.mark.slow
@pytest.mark.parametrize("name", INPUTS)
def test_half_precision_agrees_and_never_reads_a_value_back(name):
    half = gpu.halved(copy.deepcopy(shipped(name)))
    assert error(Plain(half)(*inputs(name)), Plain(shipped(name))(*inputs(name))) < 0.02
    # Reading a value back, which would spoil a CUDA graph, fails on a device that has none.
    assert outputs(half.to("meta"), [each.to("meta") for each in examples(name)])[0].dtype == torch.float32


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
@pytest.mark.parametrize("name", INPUTS)
def test_cuda_graphs_agree(name):
    graphed, batch = catalogue.network(Weights(), name), [each.repeat(3, 0) for each in inputs(name)]
    assert all(error(graphed(*batch), Plain(shipped(name))(*batch)) < 0.02 for _ in range(2))
