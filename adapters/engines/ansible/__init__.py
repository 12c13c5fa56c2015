"""Ansible playbooks, through `ansible-playbook --check --diff`."""
