"""The manifests, on a real API server and Job controller. There is no node, so the pods' commands are run here."""

import contextlib
import json
import os
import re
import secrets
from pathlib import Path

import pytest

from programs import BIN, ROOT, wait_for
from server_process import Server
from tools import attempt, call, daemon, free_port, summary

MANIFESTS = ROOT / "docker/k8s"


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.kubectl = ["kubectl", "--kubeconfig", folder / "kubeconfig", "--cache-dir", folder / "cache"]

    def start_etcd(self):
        self.etcd, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        return daemon(self.folder / "etcd.log", "etcd", "--data-dir", self.folder / "etcd", "--listen-client-urls",
                      self.etcd, "--advertise-client-urls", self.etcd, "--listen-peer-urls", peer,
                      "--initial-advertise-peer-urls", peer, "--initial-cluster", f"default={peer}")

    def start_api_server(self):
        folder, port, token = self.folder, free_port(), secrets.token_hex()
        (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
        call("openssl", "genrsa", "-out", folder / "key")
        self.call("config", "set-cluster", "here", f"--server=https://127.0.0.1:{port}",
                  f"--certificate-authority={folder}/apiserver.crt")
        self.call("config", "set-credentials", "admin", f"--token={token}")
        self.call("config", "set-context", "here", "--cluster=here", "--user=admin")
        self.call("config", "use-context", "here")
        return daemon(folder / "api.log", "kube-apiserver", "--bind-address=127.0.0.1", f"--secure-port={port}",
                      "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", f"--cert-dir={folder}",
                      f"--etcd-servers={self.etcd}", f"--token-auth-file={folder}/tokens", "--anonymous-auth=false",
                      f"--service-account-key-file={folder}/key", f"--service-account-signing-key-file={folder}/key",
                      "--service-account-issuer=https://localhost", "--disable-admission-plugins=ServiceAccount")

    def start_job_controller(self):
        return daemon(self.folder / "controller.log", "kube-controller-manager", "--controllers=job", "--secure-port=0",
                      "--leader-elect=false", f"--kubeconfig={self.folder}/kubeconfig")

    def call(self, *words, **options):
        return call(*self.kubectl, *words, **options)

    def validate(self, manifest):
        """Gives the object as the server would store it. An unknown field or a warning is a failure."""
        return json.loads(self.call("create", "--dry-run=server", "--validate=strict", "--warnings-as-errors",
                                    "-o", "json", "-f", "-", input=manifest))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    with cluster.start_etcd(), cluster.start_api_server():
        wait_for(lambda: attempt(*cluster.kubectl, "get", "namespace", "default").returncode == 0, "the API", 180)
        cluster.call("label", "namespace", "default", "pod-security.kubernetes.io/enforce=restricted",
                     "pod-security.kubernetes.io/warn=restricted")
        with cluster.start_job_controller():
            yield cluster


@pytest.fixture(scope="module")
def agones(cluster):
    """The same cluster, with the CRDs out of Agones' own install.yaml."""
    documents = re.split(r"^---$", Path(os.environ["AGONES_INSTALL_YAML"]).read_text(), flags=re.MULTILINE)
    definitions = [document for document in documents if "\nkind: CustomResourceDefinition\n" in document]
    cluster.call("create", "-f", "-", input="---".join(definitions))
    cluster.call("wait", "--for=condition=Established", "--all", "crd")
    return cluster


def test_the_fleet_and_its_autoscaler_are_valid(agones, tmp_path):
    fleet = agones.validate((MANIFESTS / "fleet.yaml").read_text())
    autoscaler = agones.validate((MANIFESTS / "autoscaler.yaml").read_text())
    assert autoscaler["spec"]["fleetName"] == fleet["metadata"]["name"]
    pod = fleet["spec"]["template"]["spec"]["template"]["spec"]
    agones.validate(json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "server"}, "spec": pod}))
    with Server(tmp_path, *pod["containers"][0]["args"]) as server:
        server.ctl("health")


def test_a_misspelt_field_would_be_noticed(agones):
    with pytest.raises(AssertionError, match="unknown field"):
        agones.validate((MANIFESTS / "fleet.yaml").read_text().replace("portPolicy", "portPolicies"))


def arguments_of(pod):
    """With the index filled in, as the kubelet would."""
    (container,) = pod["spec"]["containers"]
    assert "JOB_COMPLETION_INDEX" in [variable["name"] for variable in container["env"]]
    index = pod["metadata"]["annotations"]["batch.kubernetes.io/job-completion-index"]
    return [argument.replace("$(JOB_COMPLETION_INDEX)", index) for argument in container["args"]]


def test_the_jobs_pods_play_the_whole_tournament_between_them(cluster, tmp_path):
    cluster.call("create", "--validate=strict", "--warnings-as-errors", "-f", MANIFESTS / "tournament.yaml")
    shards = int(cluster.call("get", "job", "slime-tournament", "-o", "jsonpath={.spec.completions}"))

    def pods():
        return json.loads(cluster.call("get", "pods", "-o", "json"))["items"]
    wait_for(lambda: len(pods()) == shards, "the Job's pods")
    (rate,) = cluster.validate((MANIFESTS / "rate.yaml").read_text())["spec"]["template"]["spec"]["containers"]
    with contextlib.chdir(tmp_path):
        for pod in pods():
            summary(*arguments_of(pod))
        whole = [word for word in arguments_of(pod) if not word.startswith(("--shard", "--results"))]
        assert summary("rate", *tmp_path.glob("shard-*.jsonl")) == summary(*whole)
        call(*rate["command"], env={"PATH": f"{BIN}:/usr/bin"})
    assert (tmp_path / "report.html").exists()
