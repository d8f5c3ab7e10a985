# ruleid: ruby-error-detail
render json: { error: error.message, trace: error.backtrace }, status: 500
# ok: ruby-error-detail
render json: { errors: order.errors.full_messages }, status: 422
# ok: ruby-error-detail
logger.error(error.backtrace.join("\n"))
