output "queue_url" {
  description = "The queue that driftbot reads."
  value       = aws_sqs_queue.events.url
}

output "dead_letter_queue_url" {
  description = "Holds the events that could not be delivered or handled."
  value       = aws_sqs_queue.dead.url
}

output "role_arn" {
  description = "The role that driftbot assumes."
  value       = aws_iam_role.bot.arn
}
