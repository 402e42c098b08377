from itertools import count

import asyncssh
import pytest

from net.club.key_list import KeyList
from net.failures import Failure

KEY = asyncssh.generate_private_key("ssh-ed25519", comment="ada@home")
LINE, FINGERPRINT = KEY.export_public_key().decode().strip(), KEY.get_fingerprint()


@pytest.mark.parametrize(
    ("text", "admitted"),
    [
        (f"\ufeff# members\r\n\r\n  {LINE}  \r\n", True),
        (f'restrict,command="echo ssh-ed25519 a b" {LINE}', True),
        (f'from="192.0.2.*" {LINE}', True),
        (f"# Zoë's\u2028keys\nno-pty\t{LINE} Zoë@Büro 世界", True),
        (f'from="198.51.100.*" {LINE}', False),
        (f'expiry-time="20200101" {LINE}', False),
        (f"cert-authority {LINE}", False),
        (f"# {LINE}", False),
    ],
    ids=count(),  # the key is new in each process
)
def test_a_line_means_what_it_does_to_openssh(tmp_path, text, admitted):
    (tmp_path / "keys").write_text(text, encoding="utf-8")
    keys = KeyList(tmp_path / "keys")
    assert keys.admits(FINGERPRINT, "192.0.2.1") is keys.admits(FINGERPRINT, "::ffff:192.0.2.1") is admitted
    assert not keys.admits(None, "192.0.2.1") and not keys.admits("SHA256:other", "192.0.2.1")


@pytest.mark.parametrize(
    "bad", ["ssh-ed25519 AAAA", "ada", KEY.export_private_key().decode(), f'from="x {LINE}'], ids=count()
)
def test_a_bad_line_is_named(tmp_path, bad):
    (tmp_path / "keys").write_text(f"{LINE}\n{bad}")
    with pytest.raises(Failure) as failure:
        KeyList(tmp_path / "keys")
    assert failure.value.about == f"line 2 of {tmp_path / 'keys'} is not a public key"


def test_an_edit_counts_at_once_even_beside_a_bad_line(tmp_path):
    (path := tmp_path / "keys").touch()
    keys, problems, admitted = KeyList(path), [], []
    keys.on_problem = problems.append
    for text in "", f"oops\n{LINE}", "oops", LINE:
        path.write_text(text)
        admitted.append(keys.admits(FINGERPRINT, "192.0.2.1"))
    assert admitted == [False, True, False, True] and len(problems) == 2
    path.unlink()
    assert keys.admits(FINGERPRINT, "192.0.2.1") and len(problems) == 3
