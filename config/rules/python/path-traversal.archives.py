# Apart, because in a file that takes uploads the same lines block.
import tarfile


def restore(backup, folder):
    with tarfile.open(backup) as archive:
        # ruleid: python-unchecked-extraction
        archive.extractall(folder)
        # ok: python-unchecked-extraction
        archive.extractall(folder, filter="data")
