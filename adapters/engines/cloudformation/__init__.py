"""AWS CloudFormation, through its own drift detection and change sets."""
