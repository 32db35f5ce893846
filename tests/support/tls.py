import subprocess

from tests.deploy.programs import require


def make_certificate(folder):
    """For `localhost`, signed by itself. Gives its file and its key's."""
    flags = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
        " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    )
    openssl = require("openssl", "openssl")
    subprocess.run([openssl, *flags.split()], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
