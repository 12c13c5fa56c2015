"""What Helm and Argo CD share: comparing Kubernetes objects, and rating what differs."""
