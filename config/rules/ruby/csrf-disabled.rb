class AccountsController < ApplicationController
  # ruleid: ruby-csrf-disabled
  skip_before_action :verify_authenticity_token
  # ok: ruby-csrf-disabled
  skip_before_action :verify_authenticity_token, only: :ping
end
