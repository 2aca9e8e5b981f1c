"""Saves the teacher, with its adapter merged in, as a folder that the transformers library loads.

Usage: save.py ADAPTER.safetensors FOLDER
"""

import sys

from model import Teacher


def main(adapter, folder):
    teacher = Teacher.from_adapter(adapter)
    teacher.posts.save_pretrained(folder)
    teacher.tokenizer.save_pretrained(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
