variable "trusted_principal_arns" {
  description = "The roles or users that driftbot runs as. Only they may assume its role."
  type        = list(string)

  validation {
    condition = length(var.trusted_principal_arns) > 0 && alltrue([
      for arn in var.trusted_principal_arns : can(regex("^arn:[a-z-]+:(iam|sts)::[0-9]{12}:[^*]+$", arn))
    ])
    error_message = "Give at least one ARN of a role or a user, without wildcards."
  }
}

variable "name" {
  description = "Names the role, and starts the names of the queues and the rules."
  type        = string
  default     = "driftbot"
}

variable "other_regions" {
  description = "Regions whose events go to the queue as well. IAM, Route 53 and CloudFront report in us-east-1."
  type        = set(string)
  default     = []
}

variable "inventory" {
  description = "Whether the role may list resources, which `unmanaged: true` needs."
  type        = bool
  default     = true
}

variable "policy_arns" {
  description = "Further policies for the role, such as those that let it plan your stacks."
  type        = list(string)
  default     = []
}

variable "tags" {
  description = "Tags for all that the module makes."
  type        = map(string)
  default     = {}
}
